#pragma once

#include "gfx/image.hpp"
#include "gfx/scene.hpp"

// The rasterisers for the flat shapes of a scene.

namespace snake::gfx {

/// Its quarters are the corners of a box.
Image rasterise_disc(Color color, int radius);

/// Two squares each way.
Image rasterise(const Chequer& chequer);

Image rasterise(const Stencil& stencil, Size size);

/// How thick a fog is at a point of the frame, as an alpha.
unsigned thickness_at(const FogMask& fog, Point point);

/// A fog changes so gently that it is sampled only every `step` pixels, from the top left of
/// `bounds` until past its far sides.
Image rasterise(const FogMask& fog, Rect bounds, int step);

}  // namespace snake::gfx
