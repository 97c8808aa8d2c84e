#pragma once

#include "app/flags/network_flags.hpp"

namespace snake::app {

/// Has a computer snake play in a network game, until a match has ended. Throws `net::Error`.
void join_as_bot(const JoinAsBotCommand& command);

}  // namespace snake::app
