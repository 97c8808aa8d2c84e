#pragma once

#include <optional>

#include "gfx/scene.hpp"

namespace snake::gfx {

/// As a snake glides, each straight stretch of it shows another part of the same long picture: two
/// plain periods and then the tail. So that is rasterised once, in place of each stretch each
/// frame.
struct Ribbon {
    Tube tube;
    Rect bounds;  ///< In the frame.
    Rect window;  ///< The part of the frame that the stretch covers.
};

/// Whether the stretch is part of the tail.
inline bool narrows(const Tube& stretch) {
    return stretch.tip < stretch.taper + stretch.period;
}

/// Nothing for a stretch that is bent, slanted, swollen, capped or blunt.
std::optional<Ribbon> ribbon_for(const Tube& stretch, Rect bounds);

}  // namespace snake::gfx
