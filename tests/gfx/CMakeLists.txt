snake_test(gfx SOURCES painter_test.cpp USES snake::gfx)
