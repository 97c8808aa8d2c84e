snake_library(ui SOURCES
  bindings.cpp board_view.cpp bursts.cpp canvas.cpp cards.cpp catalogue.cpp chart.cpp edges_view.cpp menu.cpp
  menu_control.cpp menu_layout.cpp menu_view.cpp notices.cpp paragraph.cpp pose.cpp snake_view.cpp
  snake_head.cpp thumbnail.cpp tile_snake.cpp top_bar.cpp tube_snake.cpp
  bar_fields.cpp fog_view.cpp food_view.cpp gates.cpp map_view.cpp snake_leaps.cpp walls_view.cpp warps_view.cpp
  closing_view.cpp livery.cpp nameplates.cpp results_table.cpp route_view.cpp scoreboard.cpp seat_snake.cpp
  USES snake::core snake::formats snake::gfx snake::match
  PRIVATE snake::assets)
