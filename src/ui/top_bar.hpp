#pragma once

#include "snake/state.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

gfx::Rect top_bar_rect(const Canvas& canvas);

/// Score, length and speed, and a counter for each fruit where there are several.
void draw_top_bar(Canvas& canvas, const State& state, bool boosting);

}  // namespace snake::ui
