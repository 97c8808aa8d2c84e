snake_library(skins SOURCES manifest.cpp shelf.cpp skin.cpp skin_files.cpp
  USES snake::platform
  PRIVATE snake::assets snake::storage)
