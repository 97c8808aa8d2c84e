find_package(SDL2 REQUIRED)

snake_test(platform
  SOURCES events_test.cpp fonts_test.cpp gamepads_test.cpp locale_test.cpp window_test.cpp
  USES snake::platform SDL2::SDL2)
