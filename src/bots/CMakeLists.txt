snake_library(bots SOURCES bot.cpp crew.cpp USES snake::core snake::formats)

target_sources(snake_bots PRIVATE
  rival/chart.cpp rival/lookahead.cpp rival/rival.cpp rival/senses.cpp rival/territory.cpp)

target_sources(snake_bots PRIVATE autopilot/autopilot.cpp autopilot/joining.cpp
  autopilot/polish.cpp autopilot/search.cpp autopilot/streets.cpp autopilot/traffic.cpp)
