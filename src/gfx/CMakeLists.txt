snake_library(gfx SOURCES blocks.cpp damage.cpp dye.cpp fill.cpp image.cpp painter.cpp scene.cpp tube.cpp)
