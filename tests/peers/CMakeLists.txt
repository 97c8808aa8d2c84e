snake_benchmark(compare_peers SOURCES heavy_boards.cpp main.cpp measure.cpp steering.cpp usage.cpp
  USES snake::desktop snake::storage fmt::fmt)
