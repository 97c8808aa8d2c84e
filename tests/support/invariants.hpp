#pragma once

#include <string>

#include "snake/state.hpp"

namespace snake {

/// Describes the first inconsistency in a state. `initial_state` and `step` never make one.
std::optional<std::string> broken_invariant(const State& state);

/// The same for the state after a step, and for how each snake got there. One state cannot show
/// which gaps in a body were portals.
std::optional<std::string> broken_step(const State& before, const State& after);

}  // namespace snake
