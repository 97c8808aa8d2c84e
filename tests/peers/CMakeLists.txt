add_executable(compare_peers long_snake.cpp main.cpp measure.cpp steering.cpp usage.cpp)
target_link_libraries(compare_peers PRIVATE snake::desktop fmt::fmt)
