#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/editable_level.hpp"
#include "snake/state.hpp"

namespace snake::editor {

/// The gravest first. A level with either of the first two cannot be played.
enum class Flaw : std::uint8_t { no_start, no_room, blocked_start, unreachable };

/// Whether a level can be played, and what is wrong with it.
struct LevelCheck {
    explicit LevelCheck(const EditableLevel& level);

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
