#pragma once

#include "snake/piece.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// With the colour and the sign of its number.
void draw_lock_or_key(Canvas& canvas, const Piece& piece, gfx::Vec centre, float scale,
                      const BoardLayout& layout);

/// `along` is a way that its wall runs. As it opens, from 0 to 1, its halves slide into that wall.
void draw_door(Canvas& canvas, const Piece& door, Direction along, float open,
               const BoardLayout& layout);

}  // namespace snake::ui
