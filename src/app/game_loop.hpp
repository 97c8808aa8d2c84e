#pragma once

#include "app/flags/command_line.hpp"

namespace snake::app {

/// Opens the window and runs the game until it is closed.
void play(const PlayCommand& command);

}  // namespace snake::app
