#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "gfx/image.hpp"

namespace snake::platform {

/// How a picture meets a place of another shape.
enum class Fit : std::uint8_t { inside, cover, stretch };

/// A PNG, JPEG or SVG picture that is known to be sound, ready to draw at any size.
class Picture {
public:
    /// Keeps at most `detail` pixels a side of a PNG or JPEG. Throws `formats::InputError`, naming
    /// `file_name`; for a picture that is too large, before decoding it.
    Picture(std::string_view file_name, std::string bytes, Fit fit, int detail);

    /// Turned clockwise by a multiple of a right angle.
    Picture turned(int degrees) const;

    gfx::Image render(gfx::Size size) const;

private:
    gfx::Image render_upright(gfx::Size size) const;

    std::string svg_;    ///< Empty for a PNG or JPEG.
    gfx::Image pixels_;  ///< For an SVG, a small sample that tells its shape.
    Fit fit_;
    int degrees_ = 0;
};

}  // namespace snake::platform
