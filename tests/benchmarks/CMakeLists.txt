add_executable(core_benchmark core_benchmark.cpp)
target_link_libraries(core_benchmark PRIVATE snake::test_support benchmark::benchmark)

add_executable(frame_benchmark frame_benchmark.cpp)
target_link_libraries(frame_benchmark PRIVATE snake::platform snake::test_support benchmark::benchmark)

add_executable(seek_benchmark seek_benchmark.cpp)
target_link_libraries(seek_benchmark PRIVATE snake::match snake::test_support benchmark::benchmark)

add_executable(archive_benchmark archive_benchmark.cpp)
target_include_directories(archive_benchmark PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(archive_benchmark PRIVATE snake::storage benchmark::benchmark)

add_executable(rival_benchmark rival_benchmark.cpp)
target_link_libraries(rival_benchmark PRIVATE snake::bots benchmark::benchmark)
