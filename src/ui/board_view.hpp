#pragma once

#include "ui/canvas.hpp"
#include "ui/pose.hpp"

namespace snake::ui {

/// The ground, the edges, the food and the snakes. The snake of a `ghost` shows faintly under them.
void draw_board(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                const std::optional<Moment>& ghost = {});

}  // namespace snake::ui
