snake_library(levels SOURCES campaign.cpp daily.cpp USES snake::formats PRIVATE snake::assets)
