#pragma once

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// The walls inside a board, joined into shapes, and the cells that they seal off.
void draw_walls(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

}  // namespace snake::ui
