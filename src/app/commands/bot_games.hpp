#pragma once

#include <ostream>

#include "app/flags/bot_flags.hpp"

namespace snake::app {

/// Progress and the summary go to `notes`. Throws `std::runtime_error` if `output` fails.
void play_bot_games(const BotGamesCommand& command, std::ostream& output, std::ostream& notes);

}  // namespace snake::app
