snake_test(window
  SOURCES menu_test.cpp play_test.cpp player.cpp records_test.cpp settings_test.cpp startup_test.cpp
    window_test.cpp
  USES snake::desktop)
