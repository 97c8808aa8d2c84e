#pragma once

#include <algorithm>

#include "match/time.hpp"

namespace snake::app {

/// Keeps frames on a steady beat. Input is drawn at once, between beats, and does not shift them.
class FramePacer {
public:
    Time next_frame(Time now, Duration interval) {
        if (next_ <= now) {
            next_ = std::max(next_ + interval, now);
        }
        return next_;
    }

private:
    Time next_;
};

}  // namespace snake::app
