#pragma once

#include "core/mode_rule.hpp"

// What a level's goal adds to a step.

namespace snake {

/// Whether no mode, piece or goal has a say, so that a step to a free cell changes nothing else.
inline bool is_plain(const State& state) {
    return !modes_in_play(state).any() && state.rules.goal == Goal::eat;
}

/// Once the modes have had their say: rivals grow, and exits open.
void pursue_goal(State& state, const StepResult& step);

/// Whether the round is `won`, `over` or still `playing`, before any mode has had its say.
Phase plain_outcome(const State& state);

}  // namespace snake
