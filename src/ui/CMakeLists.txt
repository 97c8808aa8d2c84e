snake_library(ui USES snake::core snake::formats snake::gfx snake::match
  PRIVATE snake::assets)
