snake_library(bots USES snake::core snake::formats)
