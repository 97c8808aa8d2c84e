#pragma once

#include "ui/canvas.hpp"

namespace snake::ui {

/// A short piece of the seat's snake, with its head, to stand for it in a list.
void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area);

}  // namespace snake::ui
