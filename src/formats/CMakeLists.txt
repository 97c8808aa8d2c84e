find_package(ZLIB REQUIRED)

snake_library(formats USES snake::core fmt::fmt PRIVATE ZLIB::ZLIB)

# Only the headers, so that a static build can use a copy of them. Debian's CMake package for toml++
# would link a shared library.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(snake_formats SYSTEM PRIVATE "${TOMLPLUSPLUS_INCLUDE_DIR}" "${UTFCPP_INCLUDE_DIR}")
target_compile_definitions(snake_formats PRIVATE TOML_ENABLE_FORMATTERS=0 TOML_ENABLE_WINDOWS_COMPAT=0)
