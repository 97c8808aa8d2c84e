#pragma once

#include "desktop/process.hpp"

namespace snake::desktop {

/// Starts the game of this build, or else the one in SNAKE_COMMAND: words apart by spaces, with
/// double quotes around any that holds one, as in `wine "/opt/my games/snake.exe"`.
Command game_command(const Arguments& arguments);

}  // namespace snake::desktop
