#pragma once

#include <chrono>
#include <optional>

#include "snake/state.hpp"

// What bots and views may ask of a match.

namespace snake {

inline constexpr std::chrono::milliseconds bout_countdown{1800};
inline constexpr std::chrono::milliseconds respawn_time{2000};
inline constexpr int steps_for_a_ring = 30;

inline bool is_between_bouts(const State& state) {
    return state.contest && state.contest->stage != Contest::Stage::fight;
}

/// How far a cell is from the nearest side of the board.
int ring_of(BoardSize board, Cell cell);

/// A bout that drags is ended by walls, which close in a ring at a time.
struct ClosingRing {
    int ring = 0;        ///< The next to close. A head that is still outside it then dies.
    int steps_left = 0;  ///< It closes at the end of this many more steps.
};

/// Nothing unless a bout is being fought.
std::optional<ClosingRing> next_closing(const State& state);

/// From 1. Nothing where each plays alone, and in co-op.
std::optional<int> team_of(const State& state, int seat);

/// Whether they win or lose together, as a seat does with itself.
bool are_allies(const State& state, int seat, int other);

/// The points of a seat and its allies.
int shared_score(const State& state, int seat);

/// Nothing but in co-op.
std::optional<int> lives_left(const State& state);

/// Whether it is the `winner`, or an ally of that.
bool is_winner(const State& state, int seat);

/// Whether the first seat, with its team, ranks strictly above the second.
bool is_ahead(const State& state, int seat, int other);

/// From 1, in the order of `ranking`. A match that points do not decide may have several leaders.
/// A team has one rank.
int rank_of(const State& state, int seat);

}  // namespace snake
