#pragma once

#include <cstdint>
#include <vector>

#include "editor/plan.hpp"
#include "snake/state.hpp"

namespace snake::editor {

/// The gravest first. A level with either of the first two cannot be played.
enum class Flaw : std::uint8_t { no_start, no_room, blocked_start, unreachable };

/// What the rules make of a plan.
struct Survey {
    explicit Survey(const Plan& plan);

    std::optional<Flaw> flaw() const;

    /// The board as a round would begin, with no food or modes. Unreachable cells are `sealed`.
    /// It has no snake if the level cannot be played.
    State state;
    bool has_start = false;
    std::vector<Cell> blocked_starts;  ///< Those whose first step is into a wall or a solid edge.
    int unreachable = 0;

    bool playable() const { return !state.snakes.empty(); }
};

}  // namespace snake::editor
