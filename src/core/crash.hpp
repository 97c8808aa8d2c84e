#pragma once

#include <span>

#include "core/mode_rule.hpp"

namespace snake {

/// On one cell, or by changing places.
inline bool do_heads_meet(const Move& move, const Move& other) {
    const bool swaps = move.to.cell == other.snake->head() && other.to.cell == move.snake->head();
    return &other != &move && (move.to.cell == other.to.cell || swaps);
}

/// For one of `all` that crashes, before any of them is made.
Death cause_of_crash(const State& state, const Move& move, std::span<const Move> all);

}  // namespace snake
