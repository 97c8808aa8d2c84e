#pragma once

#include <algorithm>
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

    /// Looks the same on `ground`, but only darkens whatever else it falls on.
    Shadow see_through(gfx::Color ground) const {
        const auto channel = [](gfx::Color from, unsigned shift) {
            return from.rgb >> shift & gfx::opaque;
        };
        unsigned passed = gfx::opaque;
        for (const unsigned shift : {0U, 8U, 16U}) {
            passed = std::min(
                passed, channel(color, shift) * gfx::opaque / std::max(channel(ground, shift), 1U));
        }
        gfx::Color tint{0, std::max(gfx::opaque - passed, 1U)};
        for (const unsigned shift : {0U, 8U, 16U}) {
            const unsigned rest =
                channel(color, shift) * gfx::opaque - channel(ground, shift) * passed;
            tint.rgb |= std::min(rest / tint.alpha, gfx::opaque) << shift;
        }
        return {tint, offset, blur};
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
