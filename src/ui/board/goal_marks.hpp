#pragma once

#include "ui/modes/mode_view.hpp"

namespace snake::ui {

/// The exits, and the room to fill. They lie flat on the ground.
void draw_goal_marks(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// What shows of them over the snakes.
void draw_goal_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// The sound and the effect of an exit that opens. A goal belongs to no mode, so `for_each_view`
/// leaves it out.
const ModeView& goal_view();

}  // namespace snake::ui
