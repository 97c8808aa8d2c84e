snake_library(gfx SOURCES damage.cpp fill.cpp image.cpp painter.cpp scene.cpp tube.cpp)
