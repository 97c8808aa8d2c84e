snake_library(levels USES snake::formats PRIVATE snake::assets)
snake_optimise_for_size(snake_levels)
