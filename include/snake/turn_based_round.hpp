#pragma once

#include <optional>
#include <vector>

#include "snake/recording.hpp"

namespace snake {

/// A round of one snake with no clock: each move is one step, and any number can be taken back.
class TurnBasedRound {
public:
    /// Throws `SetupError`, also for a setup with more than one seat.
    explicit TurnBasedRound(const Setup& setup);

    const State& state() const { return state_; }
    /// The moves that stand. It replays like any other round.
    const Recording& recording() const { return recording_; }

    /// Whether the round goes on, and the move is neither a reversal nor a crash.
    bool can_move(Direction way) const;

    /// Does nothing, and returns nothing, unless `can_move`.
    std::optional<EventList> move(Direction way);

    /// Returns false at the start.
    bool undo();

    /// Makes the move that was last undone. Any other move since then has forgotten it.
    std::optional<EventList> redo();

private:
    State state_;
    Recording recording_;
    std::vector<Direction> moves_;  ///< Those in the recording, and then the undone ones.
};

}  // namespace snake
