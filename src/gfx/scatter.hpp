#pragma once

#include "gfx/scene.hpp"

namespace snake::gfx {

/// The square that a scatter repeats. It is opaque, and the same every time.
Image rasterise(const Scatter& scatter, PictureSource& pictures);

}  // namespace snake::gfx
