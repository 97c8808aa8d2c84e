#pragma once

#include <span>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// The way that the autopilot means to go, from the head of seat 0.
void draw_plan(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
               std::span<const Cell> plan);

}  // namespace snake::ui
