#pragma once

#include "ui/board/shown_pieces.hpp"
#include "ui/canvas.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Food, items and the pieces that are no walls. What is taken stays until the mouth reaches it,
/// and what is new swells into place.
void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

/// The time that each item has left. It is apart, because it lies over the snakes.
void draw_item_gauges(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

// For the modes' views.

/// Numbers and emblems keep their size, so a thing that is smaller than this goes without.
inline constexpr float least_signed_scale = 0.6F;

/// How far things have come in a step, each from 0 to about 1.
struct FoodMotion {
    float leaving = 0;  ///< The size of what is taken.
    float run = 1;
};

/// Whether there is so much food that each keeps to its cell, with no shadow, motion or sign.
/// Those would bury the board.
bool is_crowded(const State& state);

/// Whether the skin writes dark on light. Signs on pictures keep their shade either way.
bool has_dark_text(const Theme& theme);

FoodMotion food_motion(const Canvas& canvas, const Moment& moment);

/// Swings between -1 and 1 as the steps go by, so it stops with the round. 0 where motion is calm.
float beckoning(const Canvas& canvas, const Moment& moment);

/// The shine behind a food that calls to be eaten.
void draw_rays(Canvas& canvas, const ShownFood& shown, const BoardLayout& layout);

gfx::Rect item_rect(const Canvas& canvas, Cell cell, const BoardLayout& layout);
gfx::Rect gauge_under(const Canvas& canvas, gfx::Rect item);

}  // namespace snake::ui
