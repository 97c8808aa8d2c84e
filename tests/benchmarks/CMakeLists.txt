snake_benchmark(core_benchmark SOURCES core_benchmark.cpp
  USES snake::bots snake::test_support benchmark::benchmark)
snake_benchmark(frame_benchmark SOURCES frame_benchmark.cpp
  USES snake_player snake::skins snake::test_support benchmark::benchmark)
snake_benchmark(seek_benchmark SOURCES seek_benchmark.cpp
  USES snake::match snake::test_support benchmark::benchmark)
snake_benchmark(archive_benchmark SOURCES archive_benchmark.cpp
  USES snake::storage benchmark::benchmark)
snake_benchmark(rival_benchmark SOURCES rival_benchmark.cpp
  USES snake::bots benchmark::benchmark)
snake_benchmark(solver_benchmark SOURCES solver_benchmark.cpp
  USES snake::bots snake::levels benchmark::benchmark)
snake_benchmark(mode_table SOURCES mode_table.cpp USES snake::bots)
snake_benchmark(medal_table SOURCES medal_table.cpp USES snake::bots snake::career)
snake_benchmark(medal_crowns SOURCES medal_crowns.cpp USES snake::bots snake::career)
