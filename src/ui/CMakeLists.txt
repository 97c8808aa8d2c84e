snake_library(ui SOURCES
  bindings.cpp board_view.cpp bursts.cpp canvas.cpp cards.cpp edges_view.cpp pose.cpp snake_view.cpp
  top_bar.cpp
  USES snake::core snake::formats snake::gfx snake::match)
