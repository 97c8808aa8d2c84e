snake_test(cli
  SOURCES bots_test.cpp flags_test.cpp levels_test.cpp log_test.cpp modes_test.cpp
          programs_test.cpp records_test.cpp share_test.cpp simulate_test.cpp solve_test.cpp
  USES snake::desktop snake::formats)
target_compile_definitions(cli_tests PRIVATE SNAKE_VERSION="${PROJECT_VERSION}"
  SNAKE_MANUAL="${PROJECT_SOURCE_DIR}/assets/linux/snake.6.in"
  SNAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
