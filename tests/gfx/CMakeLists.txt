snake_test(gfx SOURCES painter_test.cpp USES snake::core snake::gfx)
