find_package(CLI11 REQUIRED)

add_executable(snake
  command_line.cpp game_loop.cpp main.cpp rule_flags.cpp simulate.cpp state_log.cpp)
target_link_libraries(snake PRIVATE snake::platform snake::screens CLI11::CLI11)
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS "SNAKE_VERSION=\"${PROJECT_VERSION}\"")
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
