option(SNAKE_STATIC "Link the static libraries that scripts/package puts in CMAKE_PREFIX_PATH" OFF)

find_package(Threads REQUIRED)
find_package(SDL2 2.24 REQUIRED)
if(SNAKE_STATIC)
  # By name, each before what it needs: their CMake packages demand libraries that they do not use.
  foreach(name IN ITEMS SDL2_image SDL2_mixer SDL2_ttf freetype)
    find_library(SNAKE_${name} ${name} PATHS ${CMAKE_PREFIX_PATH} PATH_SUFFIXES lib
                 NO_DEFAULT_PATH REQUIRED)
    list(APPEND sdl_libraries "${SNAKE_${name}}")
  endforeach()
  list(APPEND sdl_libraries SDL2::SDL2-static)
else()
  find_package(SDL2_image REQUIRED) # 2.6 or later; Debian 12's version file cannot say so.
  find_package(SDL2_mixer REQUIRED) # Likewise.
  find_package(SDL2_ttf REQUIRED)
  set(sdl_libraries SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer SDL2_ttf::SDL2_ttf)
endif()

snake_library(platform USES snake::ui
  PRIVATE snake::assets snake::synth Threads::Threads ${sdl_libraries})

find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(snake_platform SYSTEM PRIVATE "${UTFCPP_INCLUDE_DIR}")
