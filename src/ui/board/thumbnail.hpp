#pragma once

#include "snake/state.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// A moment of play on a board of at least 5 by 4, with a bend in the snake and, where the edges
/// wrap, the snake going through one.
State sample_round(const Rules& rules);

/// `sample_round` on a board with the shape of the real one, but few enough cells to make out.
State miniature(const Rules& rules);

void draw_thumbnail(Canvas& canvas, const State& state, gfx::Rect area);

}  // namespace snake::ui
