add_library(snake_tour OBJECT hand.cpp making_chapters.cpp network_chapters.cpp tour.cpp)
target_link_libraries(snake_tour PUBLIC snake_player snake::skins)
target_compile_definitions(snake_tour PUBLIC SNAKE_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")

snake_test(tour SOURCES stress_test.cpp tour_test.cpp USES snake_tour snake::test_support)

snake_benchmark(screenshots SOURCES screenshots.cpp USES snake_tour)
snake_benchmark(pictures SOURCES pictures.cpp USES snake_tour)
snake_benchmark(hour SOURCES hour.cpp USES snake_tour)
