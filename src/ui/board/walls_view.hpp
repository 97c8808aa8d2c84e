#pragma once

#include "snake/state.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// The walls inside a board, joined into shapes, and the cells that they seal off.
void draw_walls(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// Hatches the ring that will soon be wall, and cross-hatches it for its last steps.
void draw_closing(Canvas& canvas, const State& state, const BoardLayout& layout);

}  // namespace snake::ui
