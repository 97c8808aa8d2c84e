#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "formats/picture_header.hpp"
#include "gfx/scene.hpp"
#include "ui/theme.hpp"

namespace snake::platform {

/// How a picture meets a place of another shape.
enum class Fit : std::uint8_t { inside, cover, stretch };

/// A PNG, JPEG or SVG picture that has been checked, ready to draw at any size.
class ScalablePicture {
public:
    /// `check` is that of `bytes` at `detail` pixels a side, the most that are kept of a PNG, a
    /// JPEG or an SVG that is slow to draw. Throws `formats::InputError`, naming `file_name`. Any
    /// thread may make one.
    ScalablePicture(std::string_view file_name, std::string bytes, formats::PictureCheck check,
                    Fit fit, int detail);

    /// One of the game's own SVGs, to fit inside its place. It is not tried out, which for a whole
    /// skin would delay the launch.
    explicit ScalablePicture(std::string trusted_svg)
        : svg_(std::move(trusted_svg)), fit_(Fit::inside) {}

    /// Turned clockwise by a multiple of a right angle.
    ScalablePicture turned(int degrees) const;

    gfx::Image render(gfx::Size size) const;

private:
    gfx::Image render_upright(gfx::Size size) const;

    std::string svg_;    ///< Empty if only pixels are kept.
    gfx::Image pixels_;  ///< With `svg_`, a small sample that tells its shape.
    Fit fit_;
    int degrees_ = 0;
};

/// Of an opaque image. Any thread may call it.
std::string encode_png(gfx::Image image);

using PictureSet = std::map<std::string, ScalablePicture, std::less<>>;

/// The pictures of the skin in use, then the meadow skin's. Names that start with "icon",
/// "patterns/" or "sceneries/" are the game's own.
class SkinPictures final : public gfx::PictureSource {
public:
    /// Icons are drawn to match `letters`. A painter that has used the old pictures must then clear
    /// its caches.
    void use(PictureSet skin, ui::Letters letters) {
        skin_ = std::move(skin);
        letters_ = letters;
    }

    gfx::Image render(std::string_view name, gfx::Size size) override;

private:
    PictureSet skin_;
    ui::Letters letters_ = ui::Letters::smooth;
};

}  // namespace snake::platform
