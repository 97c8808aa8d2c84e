#pragma once

#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

// What is only there to be looked at.

namespace snake::ui {

/// Fills the window, behind everything else.
void draw_scenery(Canvas& canvas);

/// The board's floor, with its tufts and pebbles.
void draw_ground(Canvas& canvas, const BoardLayout& layout);

}  // namespace snake::ui
