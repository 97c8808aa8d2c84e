snake_test(levels SOURCES campaign_test.cpp daily_test.cpp puzzles_test.cpp
  USES snake::levels snake::nearest_food)
target_compile_definitions(levels_tests PRIVATE SNAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
