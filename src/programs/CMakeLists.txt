snake_library(programs USES snake::bots)
snake_optimise_for_size(snake_programs)
