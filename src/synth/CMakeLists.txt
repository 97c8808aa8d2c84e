snake_library(synth SOURCES effects.cpp levels.cpp music.cpp notation.cpp piece.cpp
  PRIVATE fmt::fmt)
