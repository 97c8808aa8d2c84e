snake_library(formats SOURCES decode.cpp keys.cpp table.cpp table_scan.cpp
  settings_fields.cpp settings_read.cpp settings_write.cpp
  mode_list.cpp moves.cpp picture_header.cpp state_line.cpp text.cpp
  key_lines.cpp replay_file.cpp replay_turns.cpp setup_text.cpp
  level.cpp level_keys.cpp level_lines.cpp level_map.cpp level_native.cpp level_nibbles.cpp
  level_nsnake.cpp level_write.cpp
  USES snake::core fmt::fmt)

# Only the headers: Debian's CMake package would link a shared library.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(snake_formats SYSTEM PRIVATE "${TOMLPLUSPLUS_INCLUDE_DIR}")
