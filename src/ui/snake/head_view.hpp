#pragma once

#include "ui/snake/snake_parts.hpp"

namespace snake::ui {

/// The head with its face, `offset` from where the pose has it.
void draw_head(Canvas& canvas, const PosedSnake& posed, gfx::Vec offset, SnakePass pass);

/// Its hat, if it has one, with the hat's shadow. That reaches up to two cells behind the head.
void draw_hat(Canvas& canvas, const PosedSnake& posed, gfx::Vec offset);

/// The lines of speed beside a boosting snake.
void draw_streaks(Canvas& canvas, const PosedSnake& posed);

/// The flash and the stars of a crash.
void draw_daze(Canvas& canvas, const PosedSnake& posed);

}  // namespace snake::ui
