#pragma once

#include <span>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Dots along the way that the autopilot means to go.
void draw_plan(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
               std::span<const Cell> plan);

}  // namespace snake::ui
