#pragma once

#include <cstdint>
#include <optional>

#include "snake/turn_based_round.hpp"

namespace snake::screens {

/// The round after the first `steps` moves of a recording, or after as many as can be made.
TurnBasedRound round_after(const Recording& recording, std::int64_t steps);

/// The move that a recording makes from `state`, which is one of its own.
Direction move_from(const Recording& recording, const State& state);

/// A turn-based round with a restart, which a redo takes back whole.
class PuzzleRound {
public:
    explicit PuzzleRound(const Recording& so_far) : line_{round_after(so_far, so_far.steps())} {}

    const State& state() const { return line_.round.state(); }
    const Recording& recording() const { return line_.round.recording(); }

    bool can_move(Direction way) const { return line_.round.can_move(way); }
    bool can_undo() const { return recording().steps() > 0; }
    bool can_redo() const { return line_.undone > 0 || before_restart_; }
    bool is_just_restarted() const { return before_restart_.has_value(); }

    /// Whether it is unsolved, with no move to make.
    bool is_stuck() const;

    // Each does nothing, and returns nothing or false, if it cannot be done.
    std::optional<EventList> move(Direction way);
    bool undo();
    std::optional<EventList> redo();

    /// There must be a move to undo.
    void restart();

private:
    struct Line {
        TurnBasedRound round;
        int undone = 0;
    };

    Line line_;
    std::optional<Line> before_restart_;  ///< Until the next move.
};

}  // namespace snake::screens
