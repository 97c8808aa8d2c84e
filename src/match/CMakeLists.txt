snake_library(match SOURCES match.cpp step_clock.cpp USES snake::core)
