#pragma once

#include <cstddef>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

// What the board does about a crash or a win.

namespace snake::ui {

/// `layout` moved by the few pixels of the shake that follows this seat's crash.
BoardLayout shaken(const Canvas& canvas, BoardLayout layout, const Moment& moment,
                   std::size_t seat);

/// Thrown over the board in the second after this seat has won.
void draw_confetti(Canvas& canvas, const Moment& moment, std::size_t seat,
                   const BoardLayout& layout);

/// The skin's `game_over` picture, if it has one, after a lone snake's crash.
void draw_game_over(Canvas& canvas, const Moment& moment, const BoardLayout& layout);

}  // namespace snake::ui
