#pragma once

#include <ostream>

#include "app/flags/network_flags.hpp"

namespace snake::app {

/// Prints the address, and serves until all have left after a match or a signal asks it to stop.
/// Throws `net::Error`.
void serve(const ServeCommand& command, std::ostream& output);

}  // namespace snake::app
