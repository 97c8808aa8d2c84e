#pragma once

#include <algorithm>

#include "match/time.hpp"

namespace snake::platform {

/// Says when the next frame of an animation is due.
class FramePacer {
public:
    /// A frame that went through vsync has done its waiting, and refresh rates are reported too
    /// roughly to time the next by. So that one is due early, but not at once: a hidden window's
    /// vsync does not wait. Other frames come at a steady interval, which input does not shift.
    Time next_frame(Time began, Duration refresh, bool had_vsync) {
        if (had_vsync) {
            next_ = began + refresh * 9 / 10;
        } else if (next_ <= began) {
            next_ = std::max(next_ + refresh, began);
        }
        return next_;
    }

private:
    Time next_;
};

}  // namespace snake::platform
