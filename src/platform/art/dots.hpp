#pragma once

#include "gfx/image.hpp"

namespace snake::platform {

/// `image` with its ink spread by `reach` pixels each way, so that square corners stay square.
gfx::Image spread_squarely(gfx::Image image, int reach);

/// `letter` a pixel wider, and so are its strokes, except where that would close a gap.
gfx::Image thickened(const gfx::Image& letter);

/// One pixel for each square of `side` pixels: its strongest if ink covers enough of the square,
/// and otherwise none. Edges come out hard, and a faint area stays faint.
gfx::Image reduced_to_dots(const gfx::Image& image, int side);

}  // namespace snake::platform
