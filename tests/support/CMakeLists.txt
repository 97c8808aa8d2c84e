add_library(snake_test_support STATIC invariants.cpp moves.cpp picture.cpp)
add_library(snake::test_support ALIAS snake_test_support)
target_include_directories(snake_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(snake_test_support PUBLIC snake::core)
