#pragma once

#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// The exits, and the room to fill. They lie flat on the ground.
void draw_goal_marks(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// What shows of them over the snakes.
void draw_goal_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

}  // namespace snake::ui
