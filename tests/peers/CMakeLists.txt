snake_benchmark(compare_peers SOURCES long_snake.cpp main.cpp measure.cpp steering.cpp usage.cpp
  USES snake::desktop fmt::fmt)
