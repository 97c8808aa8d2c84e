#pragma once

#include <cstdint>

#include "gfx/scene.hpp"

namespace snake::gfx {

/// A bit for each of the three by three squares around one, in reading order, set if it is filled.
using Surroundings = std::uint16_t;

bool is_filled(const Blocks& blocks, Point square);
Surroundings surroundings_of(const Blocks& blocks, Point square);

/// One square, with a rim wherever it meets an empty one. `face` is empty or `style.side` a side.
Image rasterise(const BlockStyle& style, Surroundings surroundings, const Image& face);

}  // namespace snake::gfx
