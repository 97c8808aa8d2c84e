snake_library(screens SOURCES play_screen.cpp USES snake::match snake::ui)
