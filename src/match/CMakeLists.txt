snake_library(match USES snake::bots snake::formats)
