#pragma once

#include "match/time.hpp"

namespace snake::match {

/// Cuts time into steps exactly, however often it is asked.
class StepClock {
public:
    /// Goes on from `now`; the time since the last tick is never played.
    void resume(Time now) { last_ = now; }

    Duration unplayed(Time now) const { return now - last_; }

    /// Plays time up to `now` or to the end of the step, and returns whether the step ended.
    /// When `step` changes, the share already played stays, so the picture does not jump.
    bool tick(Time now, Duration step);

    /// How much of the step has passed, from 0 to 1.
    float progress() const { return share_of(played_, step_); }

private:
    Time last_;
    Duration played_{0};
    Duration step_{1};
};

}  // namespace snake::match
