snake_library(gfx)

if(NOT MSVC)
  # Nothing here reads errno or traps, and allowing for either keeps loops from being vectorised.
  target_compile_options(snake_gfx PRIVATE -fno-math-errno -fno-trapping-math)
endif()
