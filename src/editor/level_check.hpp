#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/editable_level.hpp"
#include "editor/reachability.hpp"
#include "snake/state.hpp"

namespace snake::editor {

enum class Flaw : std::uint8_t {
    // A level with one of these cannot be played.
    no_start,
    no_room,
    no_food,
    clash,  ///< Of a mode with numbered food.
    taken_cell,
    shut_away,
    wrong_number,
    no_key,
    no_crate,
    stray_exit,  ///< Under another goal.
    stray_room,
    no_numbers,
    no_exit,
    nothing_to_fill,
    too_little_food,
    unsuited_mode,
    // These are warnings, the gravest first.
    blocked_start,
    out_of_reach,  ///< Something that the snake is meant to get to.
    left_for_good,
    unreachable,
};

/// Whether a level can be played, and what is wrong with it.
struct LevelCheck {
    explicit LevelCheck(const EditableLevel& level);

    /// The gravest.
    std::optional<Flaw> flaw() const;
    bool playable() const { return !refusal; }

    /// The walls and the warps, with no modes. Unreachable cells are `sealed`.
    State board;
    /// The same with the snakes as a round would begin, if one can.
    State lineup;

    std::optional<Flaw> refusal;       ///< Why no round can begin.
    std::optional<Cell> blamed;        ///< The placed thing that is the cause of that, if one is.
    std::vector<Cell> blocked_starts;  ///< Those whose first step is into a wall or a solid edge.
    std::vector<Cell> out_of_reach;
    Reachability::Departures departures;
    int unreachable = 0;

private:
    void try_to_begin(const EditableLevel& level, Setup setup);
    void follow_ways(const EditableLevel& level, int seats);
};

}  // namespace snake::editor
