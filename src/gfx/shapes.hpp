#pragma once

#include "gfx/image.hpp"
#include "gfx/scene.hpp"

// The software rasteriser for the flat shapes of a scene.

namespace snake::gfx {

// Each paints the part of a shape in `bounds` that lies in `area`, which must be inside both the
// bounds and the image.

void fill(Image& image, const Box& box, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const Chequer& chequer, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const Stencil& stencil, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const FogMask& fog, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const Image& tile, Rect bounds, Rect area, unsigned opacity);

}  // namespace snake::gfx
