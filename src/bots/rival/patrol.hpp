#pragma once

#include "snake/state.hpp"

namespace snake::bots::rival {

/// What a snake without a memory makes of a state in fog: what is lit, and if no food is, food
/// imagined at a place that sweeps the board as the steps go by.
State guess_in_fog(const State& state, int seat);

}  // namespace snake::bots::rival
