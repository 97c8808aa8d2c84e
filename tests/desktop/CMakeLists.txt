# Runs real programs on a private desktop, for the cli and window tests and the peer benchmark.
find_package(X11 REQUIRED)

add_library(snake_desktop STATIC app_window.cpp camera.cpp compositor.cpp desktop.cpp
                                 game_command.cpp process.cpp state_line.cpp)
add_library(snake::desktop ALIAS snake_desktop)
target_include_directories(snake_desktop PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(snake_desktop PRIVATE X11::X11 X11::Xdamage X11::Xext X11::Xtst fmt::fmt
                                            nlohmann_json::nlohmann_json)
target_compile_definitions(
  snake_desktop PRIVATE SNAKE_LEAK_SUPPRESSIONS="${CMAKE_CURRENT_SOURCE_DIR}/third_party_leaks.supp")
target_compile_definitions(snake_desktop PRIVATE SNAKE_PROGRAM="$<TARGET_FILE:snake>")
add_dependencies(snake_desktop snake)
