add_library(snake_player STATIC player.cpp)
target_include_directories(snake_player PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(snake_player PUBLIC snake::platform snake::screens)
target_sources(snake_player INTERFACE own_network.cpp)

file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
snake_test(screens SOURCES ${tests} USES snake_player snake::test_support)
target_compile_definitions(screens_tests PRIVATE SNAKE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/samples")
target_link_libraries(screens_tests PRIVATE snake_relay)
