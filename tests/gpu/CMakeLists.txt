find_package(SDL2 REQUIRED)

snake_test(gpu SOURCES gpu_test.cpp USES snake_tour snake::desktop snake::skins SDL2::SDL2)
