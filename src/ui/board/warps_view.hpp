#pragma once

#include "snake/grid.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// Each kind of end has its own shape, and ends that belong together bear the same number.
void draw_warps(Canvas& canvas, const Grid& grid, const BoardLayout& layout);

}  // namespace snake::ui
