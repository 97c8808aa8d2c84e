snake_test(screens SOURCES languages_test.cpp menus_test.cpp play_screen_test.cpp player.cpp
  USES snake::platform snake::screens)
