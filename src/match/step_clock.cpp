#include "match/step_clock.hpp"

namespace snake::match {

bool StepClock::tick(Time now, Duration step) {
    played_ = played_ * step.count() / step_.count();
    step_ = step;
    const Duration remaining = step_ - played_;
    if (unplayed(now) < remaining) {
        played_ += unplayed(now);
        last_ = now;
        return false;
    }
    last_ += remaining;
    played_ = {};
    return true;
}

}  // namespace snake::match
