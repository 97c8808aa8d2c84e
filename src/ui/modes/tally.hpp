#pragma once

#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// The number of a food's turn, on the fruit once it is due, and until then on its tablet.
void draw_turn(Canvas& canvas, int turn, bool is_due, gfx::Vec centre, const BoardLayout& layout);

}  // namespace snake::ui
