add_library(snake_tour OBJECT hand.cpp tour.cpp)
target_link_libraries(snake_tour PUBLIC snake_player)
target_compile_definitions(snake_tour PRIVATE SNAKE_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")

snake_test(tour SOURCES tour_test.cpp USES snake_tour)

if(NOT SNAKE_SANITIZE)
  add_executable(screenshots screenshots.cpp)
  target_link_libraries(screenshots PRIVATE snake_tour snake::skins)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(hour hour.cpp)
    target_link_libraries(hour PRIVATE snake_tour)
  endif()
endif()
