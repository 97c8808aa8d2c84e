#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>

#include "gfx/scene.hpp"
#include "platform/art/picture.hpp"

namespace snake::platform {

using PictureSet = std::map<std::string, Picture, std::less<>>;

/// The pictures of the skin in use, then the meadow skin's. Names that start with "icon" are the
/// interface's own.
class Pictures final : public gfx::PictureSource {
public:
    /// A painter that has used the old pictures must then forget them.
    void use(PictureSet skin) { skin_ = std::move(skin); }

    gfx::Image render(std::string_view name, gfx::Size size) override;

private:
    PictureSet skin_;
};

}  // namespace snake::platform
