snake_library(match USES snake::bots)
