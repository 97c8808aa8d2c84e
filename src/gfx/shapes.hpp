#pragma once

#include <cstdint>

#include "gfx/image.hpp"
#include "gfx/scene.hpp"

// The software rasteriser for the shapes of a scene.

namespace snake::gfx {

// Each paints the part of a shape in `bounds` that lies in `area`, which must be inside both the
// bounds and the image.

void fill(Image& image, const Box& box, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const Chequer& chequer, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const Stencil& stencil, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const FogMask& fog, Rect bounds, Rect area, unsigned opacity);
void fill(Image& image, const Image& tile, Rect bounds, Rect area, unsigned opacity);

/// A bit for each of the three by three squares around one, in reading order, set if it is filled.
using Surroundings = std::uint16_t;

bool is_filled(const Blocks& blocks, Point square);
Surroundings surroundings_of(const Blocks& blocks, Point square);

/// One square, with a rim wherever it meets an empty one. `face` is empty or `style.side` a side.
Image rasterise(const BlockStyle& style, Surroundings surroundings, const Image& face);

/// Half the width of a tube, this far from its tip.
float radius_at(const Tube& tube, float to_tip);

/// Wraps `texture` along a tube. The texture is `tube.period` by `tube.width` pixels, and its right
/// side faces away from the tip.
Image rasterise(const Tube& tube, const Image& texture, Size size);

}  // namespace snake::gfx
