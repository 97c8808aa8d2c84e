snake_library(formats USES snake::core fmt::fmt)

# Only the headers: Debian's CMake package would link a shared library.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(snake_formats SYSTEM PRIVATE "${TOMLPLUSPLUS_INCLUDE_DIR}")
