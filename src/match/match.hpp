#pragma once

#include <functional>

#include "match/step_clock.hpp"
#include "snake/round.hpp"

namespace snake::match {

/// A round played against the clock.
class Match {
public:
    /// Told of each step and of each change of phase, after it.
    using Observer = std::function<void(const Match&, const Events&)>;

    /// A longer silence from the clock means that the player could not see the game.
    static constexpr Duration longest_gap = std::chrono::milliseconds(500);

    Match(Round round, Observer observer);

    const Round& round() const { return round_; }
    const State& state() const { return round_.state(); }

    /// The state before the last step; the view draws between the two.
    const State& previous() const { return previous_; }

    /// How far the picture is from `previous` to `state`, from 0 to 1.
    float progress() const { return progress_; }

    bool boosting() const { return boost_ && state().phase == Phase::playing; }

    void play(Time now);
    void pause();

    /// Returns whether a turn was queued.
    bool steer(int seat, Direction direction, Time now);
    void set_boost(bool held) { boost_ = held; }

    /// Takes the steps that are due.
    void update(Time now);

private:
    Round round_;
    State previous_;
    Observer observer_;
    StepClock clock_;
    float progress_ = 1;
    bool boost_ = false;
};

}  // namespace snake::match
