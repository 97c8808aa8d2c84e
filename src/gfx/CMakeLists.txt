find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)

snake_library(gfx PRIVATE "${CGIF_LIBRARY}")
target_include_directories(snake_gfx SYSTEM PRIVATE "${CGIF_INCLUDE_DIR}")

if(NOT MSVC)
  # Nothing here reads errno or traps, and allowing for either keeps loops from being vectorised.
  target_compile_options(snake_gfx PRIVATE -fno-math-errno -fno-trapping-math)
endif()
