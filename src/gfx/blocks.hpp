#pragma once

#include <cstdint>

#include "gfx/scene.hpp"

namespace snake::gfx {

/// A bit for each of the three by three squares around one, in reading order, set if it is filled.
using Surroundings = std::uint16_t;

bool is_filled(const Blocks& blocks, Point square);
Surroundings surroundings_of(const Blocks& blocks, Point square);

/// The pictures that a style names. Each may be empty.
struct BlockPictures {
    Image face;   ///< `style.side` a side.
    Image brim;   ///< Half of that a side, rounded up.
    Image front;  ///< As wide as the face, and `style.height` high.
};

/// One square, with a rim wherever it meets an empty one.
Image rasterise(const BlockStyle& style, Surroundings surroundings, const BlockPictures& pictures);

}  // namespace snake::gfx
