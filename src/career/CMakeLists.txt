snake_library(career USES snake::levels snake::match)
