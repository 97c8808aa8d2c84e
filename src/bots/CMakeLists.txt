snake_library(bots SOURCES bot.cpp crew.cpp sight.cpp USES snake::core snake::formats)

target_sources(snake_bots PRIVATE
  rival/chart.cpp rival/lookahead.cpp rival/patrol.cpp rival/rival.cpp rival/senses.cpp
  rival/territory.cpp)

target_sources(snake_bots PRIVATE autopilot/autopilot.cpp autopilot/hunger.cpp
  autopilot/joining.cpp autopilot/lookout.cpp autopilot/polish.cpp autopilot/search.cpp
  autopilot/slip_road.cpp autopilot/streets.cpp autopilot/traffic.cpp)
