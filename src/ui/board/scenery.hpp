#pragma once

#include "snake/grid.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

// What is only there to be looked at.

namespace snake::ui {

/// Fills the window, behind everything else.
void draw_scenery(Canvas& canvas);

/// The board's floor, with its tufts and pebbles.
void draw_ground(Canvas& canvas, const BoardLayout& layout);

/// On some of the walls inside a board, so that they are not all alike.
void draw_moss(Canvas& canvas, const Grid& grid, const BoardLayout& layout);

/// What stands on the walls of a place: trees, flowers, chimneys. The first two suit a lone wall.
void draw_ornaments(Canvas& canvas, const Grid& grid, const BoardLayout& layout);

/// The plants that hang over the corners of a wrapping edge. They cover no cell.
void draw_fringe(Canvas& canvas, Edges edges, const BoardLayout& layout);

}  // namespace snake::ui
