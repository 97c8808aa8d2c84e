snake_library(levels USES snake::formats PRIVATE snake::assets)
