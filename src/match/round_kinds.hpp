#pragma once

#include <algorithm>

#include "snake/state.hpp"

namespace snake::match {

/// Whether several snakes play as equals. The rivals of a level are only part of its goal.
inline bool is_match(const Setup& setup) {
    return setup.seats > 1 && setup.rules.goal != Goal::outlast;
}

inline bool is_match(const State& state) {
    return state.snakes.size() > 1 && state.rules.goal != Goal::outlast;
}

inline bool is_co_op(const Rules& rules) {
    return rules.versus == Versus::co_op;
}

/// The food of a match: what its board has, but at least one for each two snakes.
constexpr int food_for(int seats, int of_the_board) {
    return std::max(seats / 2, of_the_board);
}

inline bool can_be_played(const Setup& setup) {
    try {
        initial_state(setup);
        return true;
    } catch (const SetupError&) {
        return false;
    }
}

/// A ghost would have other rivals, and a puzzle has no clock to run it by.
inline bool can_be_raced(const Setup& setup) {
    return setup.seats == 1 && !setup.rules.puzzle;
}

/// Whether a level decides more than its maze and a count of foods. Such a round takes none of the
/// player's modes, and earns no medal or achievement, which its author could hand out.
inline bool is_staged(const Setup& setup) {
    const Rules& rules = setup.rules;
    return !setup.placed.empty() || rules.goal != Goal::eat || rules.food == 0 || rules.puzzle;
}

}  // namespace snake::match
