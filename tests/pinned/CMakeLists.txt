snake_test(pinned SOURCES pinned_test.cpp USES snake::formats snake::test_support)
target_compile_definitions(pinned_tests PRIVATE SNAKE_ROUNDS="${CMAKE_CURRENT_SOURCE_DIR}/rounds")
