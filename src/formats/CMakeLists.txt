snake_library(formats SOURCES moves.cpp state_line.cpp text.cpp
  USES snake::core fmt::fmt)
