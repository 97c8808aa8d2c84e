#pragma once

#include <string>

#include "snake/state.hpp"

namespace snake::formats {

/// A state as one line of JSON, without the line's end. It lists walls and warps at step 0, when
/// the walls have just changed, and if it is the `first` line that its reader sees.
std::string state_line(const State& state, bool first = false);

}  // namespace snake::formats
