#pragma once

#include <istream>
#include <ostream>

#include "app/flags/command_line.hpp"

namespace snake::app {

/// Throws `formats::InputError` at a wrong move, and `std::runtime_error` if `output` fails.
void simulate(const SimulateCommand& command, std::istream& standard_input, std::ostream& output);

}  // namespace snake::app
