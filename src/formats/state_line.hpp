#pragma once

#include <string>

#include "snake/state.hpp"

namespace snake::formats {

/// A state as one line of JSON, without the line's end. Only step 0 lists the walls.
std::string state_line(const State& state);

}  // namespace snake::formats
