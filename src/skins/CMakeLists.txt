snake_library(skins USES snake::platform
  PRIVATE snake::assets snake::storage)
