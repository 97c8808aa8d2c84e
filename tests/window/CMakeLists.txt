snake_test(window SOURCES play_test.cpp player.cpp window_test.cpp USES snake::desktop)
