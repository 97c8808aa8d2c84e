find_package(SDL2 2.24 REQUIRED)
find_package(SDL2_image REQUIRED) # 2.6 or later; Debian 12 ships a version file that cannot say so.
find_package(SDL2_ttf REQUIRED)

snake_library(platform SOURCES
  events.cpp fonts.cpp gpu_presenter.cpp keyboard.cpp pictures.cpp sdl.cpp software_presenter.cpp
  video.cpp window.cpp
  USES snake::ui
  PRIVATE snake::assets SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
