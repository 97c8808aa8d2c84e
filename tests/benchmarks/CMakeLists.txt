add_executable(core_benchmark core_benchmark.cpp)
target_link_libraries(core_benchmark PRIVATE snake::test_support benchmark::benchmark)
