snake_library(skins USES snake::platform
  PRIVATE snake::assets snake::storage)
snake_optimise_for_size(snake_skins)
