snake_test(screens SOURCES challenges_test.cpp editor_test.cpp languages_test.cpp menus_test.cpp play_screen_test.cpp player.cpp
  records_test.cpp versus_test.cpp
  USES snake::platform snake::screens)
