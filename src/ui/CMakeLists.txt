snake_library(ui SOURCES
  bindings.cpp board_view.cpp bursts.cpp canvas.cpp cards.cpp catalogue.cpp chart.cpp edges_view.cpp menu.cpp
  menu_control.cpp menu_layout.cpp menu_view.cpp notices.cpp paragraph.cpp pose.cpp snake_view.cpp
  snake_head.cpp thumbnail.cpp tile_snake.cpp top_bar.cpp tube_snake.cpp
  rivals_view.cpp
  USES snake::core snake::formats snake::gfx snake::match
  PRIVATE snake::assets)
