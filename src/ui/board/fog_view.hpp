#pragma once

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Hides all but the surroundings of the living heads until the round ends.
void draw_fog(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

}  // namespace snake::ui
