#pragma once

#include "ui/canvas.hpp"
#include "ui/pose.hpp"

namespace snake::ui {

/// The ground, the edges, the food and the snakes.
void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

}  // namespace snake::ui
