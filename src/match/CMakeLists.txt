snake_library(match SOURCES match.cpp playhead.cpp step_clock.cpp USES snake::bots)
