#pragma once

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Food and items. What is taken stays until the mouth reaches it, and what is new swells into
/// place.
void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// What is written beside them: a bonus's worth, the time that an item has left, and the number of
/// a pair of portals. It is apart, because it lies over the snakes.
void draw_food_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

}  // namespace snake::ui
