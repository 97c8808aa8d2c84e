#pragma once

#include <ostream>

#include "app/flags/command_line.hpp"

namespace snake::app {

/// Throws `formats::InputError` if the database cannot be read, and `std::runtime_error` if
/// `output` fails.
void print_scores(const ScoresCommand& command, std::ostream& output);

}  // namespace snake::app
