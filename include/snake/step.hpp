#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "snake/events.hpp"
#include "snake/state.hpp"

namespace snake {

/// What the players do in one step.
struct Turns {
    std::array<std::optional<Direction>, max_seats> by_seat{};
    bool boost = false;
    bool finish = false;    ///< Ends the round in place of a move, where `can_finish` allows it.
    bool call_off = false;  ///< Ends a match in place of a move, with no winner.

    bool operator==(const Turns&) const = default;
};

/// A step's `EventList` as flags. The sets are indexed by seat.
struct Events {
    std::bitset<max_seats> ate;
    std::bitset<max_seats> died;
    std::bitset<max_seats> gained;  ///< Took a bonus or a pick-up.
    std::bitset<max_seats> poisoned;
    std::bitset<max_seats> bumped;  ///< Came to a stop.
    std::bitset<max_seats> took_bout;
    bool won = false;

    bool operator==(const Events&) const = default;
};

/// Moves every living snake by one cell. A turn that would reverse a snake is ignored, and so is
/// the whole call unless the phase is `playing`. The round is `over` once no snake lives,
/// or its time is up. A match is `won` if it ends with a winner, and `over` if it is drawn.
EventList take_step(State& state, const Turns& turns = {});

Events as_flags(const EventList& events);

/// `take_step`, for a caller that needs only flags.
Events step(State& state, const Turns& turns = {});

}  // namespace snake
