#pragma once

#include <array>
#include <optional>

#include "snake/recording.hpp"
#include "snake/turn_queue.hpp"

namespace snake {

/// A round as players meet it: presses and pauses go in, states and a recording come out.
/// It has no clock; the caller decides when to `advance`. To restart, make a new one.
class Round {
public:
    /// Throws `SetupError`.
    explicit Round(const Setup& setup);

    /// Goes on from the last step of `recording`: paused, unless the round has ended.
    explicit Round(Recording recording);

    /// The same without playing it again, for a caller who has `last`, its `replay`, already.
    Round(Recording recording, State last);

    const State& state() const { return state_; }
    const Recording& recording() const { return recording_; }
    const TurnQueue& queue(int seat) const { return queues_.at(seat); }
    std::optional<Direction> next_turn(int seat) const { return queues_.at(seat).next(); }

    Direction planned_heading(int seat) const {
        return queues_.at(seat).planned(state_.snakes.at(seat).heading);
    }

    void forget_turns(int seat) { queues_.at(seat) = {}; }

    /// Starts a ready round, or resumes a paused one.
    void play();

    /// Pauses a round that is playing.
    void pause();

    /// Starts a ready round, and queues a turn in one that is playing. Returns whether it queued.
    bool press(int seat, Direction direction);

    /// Takes one step, if the round is playing.
    Events advance(bool boost = false);

    /// Ends a round that is playing or paused, if `can_finish` allows. It takes a step in which
    /// nothing moves. Returns whether it did.
    bool finish();

    /// What happened in the last call of `advance` or `finish`.
    const EventList& events() const { return events_; }

private:
    State state_;
    Recording recording_;
    std::array<TurnQueue, max_seats> queues_{};
    EventList events_;
};

}  // namespace snake
