#pragma once

#include <chrono>

namespace snake {

/// Only the main loop reads the clock; all else is told the time, so tests can make it up.
using Duration = std::chrono::microseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

/// `part` as a share of `whole`.
constexpr float share_of(Duration part, Duration whole) {
    return static_cast<float>(part.count()) / static_cast<float>(whole.count());
}

}  // namespace snake
