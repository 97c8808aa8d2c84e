#pragma once

#include "gfx/painter.hpp"
#include "platform/art/fonts.hpp"
#include "platform/art/pictures.hpp"
#include "ui/canvas.hpp"

namespace snake::test {

/// The game's real art, fonts and painter, with no window.
struct Stage {
    ui::Viewport viewport{{920, 720}};
    ui::Theme theme;
    ui::Accessibility accessibility;
    platform::SkinPictures pictures;
    platform::Fonts fonts;
    gfx::Painter painter{pictures, fonts};

    template <typename Draw>
    gfx::Scene scene(Draw draw) {
        ui::Canvas canvas(viewport, theme, fonts, accessibility);
        draw(canvas);
        return canvas.scene();
    }

    template <typename Draw>
    const gfx::Image& paint(Draw draw) {
        painter.paint(scene(draw));
        return painter.frame();
    }
};

}  // namespace snake::test
