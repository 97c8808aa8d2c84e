#pragma once

#include "ui/canvas.hpp"

namespace snake::ui {

/// The ground of a card or a menu.
void draw_panel(Canvas& canvas, gfx::Rect bounds);

/// Sets what has been drawn back, behind a menu.
void dim(Canvas& canvas, gfx::Rect area);

/// Three small stars, of which the first `lit` are earned.
void draw_rating(Canvas& canvas, int lit, gfx::Point centre, gfx::Color color);

}  // namespace snake::ui
