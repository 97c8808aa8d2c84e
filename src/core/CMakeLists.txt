snake_library(core SOURCES
  food.cpp grid.cpp hash.cpp invariants.cpp recording.cpp round.cpp rules.cpp start.cpp step.cpp
  turn_queue.cpp)
target_include_directories(snake_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(snake_core PUBLIC cxx_std_20)
