#pragma once

#include <optional>

#include "gfx/scene.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/theme.hpp"

namespace snake::ui {

/// What all that stands on the board casts, away from a light at the top left. It has the colour of
/// darker ground, so that two which overlap are no darker than one.
struct Shadow {
    gfx::Color color;
    gfx::Point offset;
    int blur = 0;

    static std::optional<Shadow> on(const BoardLayout& layout, const Theme& theme) {
        const gfx::Point offset{layout.pixels(0.08F), layout.pixels(0.14F)};
        if (!theme.casts_shadows() || offset.y == 0) {
            return std::nullopt;
        }
        return Shadow{theme.shadow, offset, theme.radius(layout.pixels(0.05F))};
    }

    gfx::Sprite of(gfx::Sprite sprite) const {
        sprite.tint = color;
        sprite.blur = blur;
        sprite.recolor = {};
        return sprite;
    }

    gfx::Vec way() const { return gfx::Vec::of(offset.x, offset.y); }
};

}  // namespace snake::ui
