#pragma once

#include "desktop/desktop.hpp"

namespace snake::peers {

/// Grows a snake over most of a 40×40 board, and counts the frames a second that are then shown.
double long_snake_frames(desktop::Desktop& desktop);

}  // namespace snake::peers
