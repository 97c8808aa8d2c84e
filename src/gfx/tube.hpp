#pragma once

#include "gfx/scene.hpp"

namespace snake::gfx {

inline bool is_blunt(const Tube& tube) {
    return tube.blunt_start || tube.blunt_end;
}

/// Half the width of a tube, this far from its tip.
float radius_at(const Tube& tube, float to_tip);

/// What the lump multiplies the radius by, this far along the centre line.
float swelling_at(const Tube& tube, float along);

/// A side that faces within 45 degrees of this way is fully lit.
inline constexpr Vec to_light{-0.98F, -0.98F};

inline constexpr int light_ramp_length = 128;

/// One row of what is laid over a glossy tube, from where it faces away from the light to where it
/// faces it.
Image light_ramp(int gloss);

/// Wraps `texture` along a tube. The texture is `tube.period` by `tube.width` pixels, and its right
/// side faces away from the tip.
Image rasterise(const Tube& tube, const Image& texture, Size size);

}  // namespace snake::gfx
