snake_test(gfx SOURCES gpu_painter_test.cpp painter_test.cpp palette_test.cpp USES snake::core snake::gfx)
