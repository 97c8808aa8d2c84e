#pragma once

#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// A wall around a board with solid edges; a dashed line around one that wraps.
void draw_edges(Canvas& canvas, Edges edges, const BoardLayout& layout);

}  // namespace snake::ui
