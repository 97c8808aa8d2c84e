#pragma once

#include "snake/rules.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// A frame around a board with solid edges; an open verge around one that wraps.
void draw_edges(Canvas& canvas, Edges edges, const BoardLayout& layout);

/// What a frame casts on the ground inside it.
void draw_edge_shadow(Canvas& canvas, Edges edges, const BoardLayout& layout);

}  // namespace snake::ui
