#pragma once

#include <array>

#include "gfx/color.hpp"
#include "snake/state.hpp"

namespace snake::ui {

/// The colours of everything that is not a picture.
struct Theme {
    gfx::Color window{0x2b5f47};
    gfx::Color bar{0x1f4a38};
    gfx::Color board{0xb4dc6e};
    gfx::Color board_alternate{0xabd565};
    gfx::Color shadow{0x92bd52};
    gfx::Color wall{0xc98a52};
    gfx::Color mortar{0x6b4226};
    gfx::Color panel{0x173a2c};
    gfx::Color text{0xffffff};
    gfx::Color muted_text{0xb2d6c0};
    gfx::Color accent{0xffd938};
    gfx::Color outline{0x173a2c};
    /// The crumbs of each fruit.
    std::array<gfx::Color, fruits.size()> juice{{{0xee4433}, {0xf5b01b}, {0x9a3fc9}}};
};

}  // namespace snake::ui
