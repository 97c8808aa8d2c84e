snake_test(screens SOURCES play_screen_test.cpp USES snake::platform snake::screens)
