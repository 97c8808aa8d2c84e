add_library(snake_test_support STATIC invariants.cpp moves.cpp picture.cpp)
add_library(snake::test_support ALIAS snake_test_support)
target_include_directories(snake_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(snake_test_support PUBLIC snake::core)

add_library(snake_nearest_food STATIC nearest_food.cpp)
add_library(snake::nearest_food ALIAS snake_nearest_food)
target_link_libraries(snake_nearest_food PUBLIC snake::test_support snake::bots)
