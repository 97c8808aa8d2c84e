#pragma once

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Food, items and the pieces that are no walls. What is taken stays until the mouth reaches it,
/// and what is new swells into place.
void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// The time that each item has left. It is apart, because it lies over the snakes.
void draw_item_gauges(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

// For the modes' views.

/// How far things have come in a step, each from 0 to about 1.
struct FoodMotion {
    float leaving = 0;  ///< The size of what is taken.
    float run = 1;
};

/// Whether there is so much food that each keeps to its cell, with no shadow, motion or sign.
/// Those would bury the board.
bool is_crowded(const State& state);

FoodMotion food_motion(const Canvas& canvas, const Moment& moment);
gfx::Rect item_rect(const Canvas& canvas, Cell cell, const BoardLayout& layout);
gfx::Rect gauge_under(const Canvas& canvas, gfx::Rect item);

}  // namespace snake::ui
