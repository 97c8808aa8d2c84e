#pragma once

#include "gfx/scene.hpp"

namespace snake::gfx {

/// Half the width of a tube, this far from its tip.
float radius_at(const Tube& tube, float to_tip);

/// Wraps `texture` along a tube. The texture is `tube.period` by `tube.width` pixels, and its right
/// side faces away from the tip.
Image rasterise(const Tube& tube, const Image& texture, Size size);

}  // namespace snake::gfx
