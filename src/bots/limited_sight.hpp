#pragma once

#include <optional>
#include <vector>

#include "bots/bot.hpp"

// Playing where a mode hides part of the board.

namespace snake::bots {

/// Whether the cell is within `sight_radius` of a living head, across wrapping edges too.
/// The state must have a `sight_radius`, as for `as_seen` and `FogMemory`.
bool is_lit(const State& state, Cell cell);

/// The state with only the food, items and pieces that are lit. Food out of turn is a wall.
State as_seen(State state);

/// The state without what fog hides from a seat, which knows its own body and the level's walls.
/// It is for telling, not for playing on. Any state will do.
State lit_part(State state, int seat);

/// In fog, gives the bot only what is lit, and if no food, key or crate is, food imagined at a
/// place that sweeps the board as the steps go by. It remembers nothing.
std::unique_ptr<Bot> with_limited_sight(std::unique_ptr<Bot> bot);

/// The autopilot's memory in fog.
class FogMemory {
public:
    struct Belief {
        /// What is lit, and food where it was last seen. If that is nowhere, food is imagined on
        /// the cell that has been dark for longest.
        State state;
        bool has_changed = false;  ///< Some food has been found, or a place to search chosen.
    };

    /// Forgets everything unless the state is one step on from the last.
    Belief look(const State& state, int seat);

private:
    void note_light(const State& state);
    bool recall_food(State& seen);
    bool choose_search(State& seen, Cell head);

    BoardSize size_;
    std::int64_t next_step_ = 0;
    std::vector<std::int64_t> dark_since_;
    std::vector<Cell> food_;
    std::optional<Cell> search_;
};

}  // namespace snake::bots
