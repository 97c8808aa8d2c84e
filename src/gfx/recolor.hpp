#pragma once

#include "gfx/scene.hpp"

namespace snake::gfx {

/// Keeps the image's outline. `pattern` is empty or of the same size, and is printed in its own
/// colours, or else in a dark ink or a light one, whichever stands out.
Image recolored(Image image, const Recolor& recolor, const Image& pattern);

}  // namespace snake::gfx
