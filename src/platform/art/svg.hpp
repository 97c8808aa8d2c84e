#pragma once

#include <string_view>

#include "gfx/image.hpp"

namespace snake::platform {

/// As large as fits in `room`. Empty if it cannot be decoded.
gfx::Image rasterise_svg(std::string_view svg, gfx::Size room);

}  // namespace snake::platform
