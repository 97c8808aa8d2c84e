snake_library(core SOURCES
  cells.cpp food.cpp grid.cpp hash.cpp invariants.cpp items.cpp recording.cpp round.cpp rule.cpp
  rules.cpp start.cpp step.cpp turn_queue.cpp
  modes/bonus.cpp modes/bricks.cpp modes/flip.cpp modes/poison.cpp modes/portals.cpp
  modes/powerups.cpp modes/runaway.cpp modes/sprint.cpp modes/zen.cpp
  more_starts.cpp validate.cpp versus/closing.cpp versus/referee.cpp versus/respawn.cpp)
target_include_directories(snake_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(snake_core PUBLIC cxx_std_20)
set_target_properties(snake_core PROPERTIES EXPORT_NAME core)

if(SNAKE_SANITIZE)
  # Whatever links an instrumented copy needs the sanitizers' run-time libraries.
  target_link_options(snake_core INTERFACE "$<INSTALL_INTERFACE:-fsanitize=address,undefined>")
endif()
