#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "gfx/scene.hpp"

namespace snake::platform {

/// How a picture meets a place of another shape.
enum class Fit : std::uint8_t { inside, cover, stretch };

/// A PNG, JPEG or SVG picture that has been checked, ready to draw at any size.
class ScalablePicture {
public:
    /// Keeps at most `detail` pixels a side of a PNG or JPEG. Throws `formats::InputError`, naming
    /// `file_name`; for a picture that is too large, before decoding it.
    ScalablePicture(std::string_view file_name, std::string bytes, Fit fit, int detail);

    /// Turned clockwise by a multiple of a right angle.
    ScalablePicture turned(int degrees) const;

    gfx::Image render(gfx::Size size) const;

private:
    gfx::Image render_upright(gfx::Size size) const;

    std::string svg_;    ///< Empty for a PNG or JPEG.
    gfx::Image pixels_;  ///< For an SVG, a small sample that tells its shape.
    Fit fit_;
    int degrees_ = 0;
};

using PictureSet = std::map<std::string, ScalablePicture, std::less<>>;

/// The pictures of the skin in use, then the meadow skin's. Names that start with "icon" are the
/// interface's own.
class SkinPictures final : public gfx::PictureSource {
public:
    /// A painter that has used the old pictures must then clear its caches.
    void use(PictureSet skin) { skin_ = std::move(skin); }

    gfx::Image render(std::string_view name, gfx::Size size) override;

private:
    PictureSet skin_;
};

}  // namespace snake::platform
