snake_library(gfx)
