#pragma once

#include "snake/state.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// A board as a map that fills `area`, for where its cells would be too small to draw.
void draw_map(Canvas& canvas, const State& state, gfx::Rect area, int border);

}  // namespace snake::ui
