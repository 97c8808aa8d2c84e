#pragma once

#include "snake/state.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// Hatches the ring that will soon be wall, and cross-hatches it for its last steps.
void draw_closing(Canvas& canvas, const State& state, const BoardLayout& layout);

}  // namespace snake::ui
