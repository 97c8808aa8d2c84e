#pragma once

#include <string>

#include "snake/state.hpp"

namespace snake {

/// Describes the first inconsistency in a state. `initial_state` and `step` never make one.
std::optional<std::string> broken_invariant(const State& state);

}  // namespace snake
