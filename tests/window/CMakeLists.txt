snake_test(window SOURCES play_test.cpp player.cpp startup_test.cpp window_test.cpp USES snake::desktop)
