#pragma once

#include "desktop/desktop.hpp"

namespace snake::peers {

/// Grows a snake over most of a 40×40 board, and counts the frames a second that are then shown.
double long_snake_frames(desktop::Desktop& desktop);

/// The frames a second on the largest board, with 40,000 foods that run.
double crowded_board_frames(desktop::Desktop& desktop);

}  // namespace snake::peers
