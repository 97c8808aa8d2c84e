snake_library(bots SOURCES bot.cpp crew.cpp USES snake::core snake::formats)

target_sources(snake_bots PRIVATE rival/rival.cpp)

target_sources(snake_bots PRIVATE autopilot/autopilot.cpp)
