#pragma once

#include "ui/canvas.hpp"

namespace snake::ui {

/// A small bar that is full at a `share` of 1, and can be read on any ground.
inline void draw_gauge(Canvas& canvas, gfx::Rect bounds, float share) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(bounds.height);
    canvas.box(bounds.grown(canvas.px(1)), theme.outline, radius);
    canvas.box(bounds, theme.text.with_alpha(55), radius);
    bounds.width = gfx::to_pixel(static_cast<float>(bounds.width) * share);
    canvas.box(bounds, theme.accent, radius);
}

}  // namespace snake::ui
