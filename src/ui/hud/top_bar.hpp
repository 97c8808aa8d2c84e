#pragma once

#include "ui/canvas.hpp"

namespace snake::ui {

class Catalogue;
struct Hud;

/// The strip that a bar takes of the window.
gfx::Rect top_bar_rect(const Canvas& canvas);
gfx::Rect below_top_bar(const Canvas& canvas);

/// The bar of a round, which floats in that strip.
gfx::Rect bar_plate_rect(const Canvas& canvas);

/// In the window's corner, with a bar or without.
gfx::Rect menu_button_rect(const Canvas& canvas);

/// The numbers of the round in a row, as many as fit.
void draw_bar_numbers(Canvas& canvas, const Catalogue& text, const Hud& hud, gfx::Rect room);

}  // namespace snake::ui
