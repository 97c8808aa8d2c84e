#pragma once

#include <chrono>

namespace snake {

/// The game is told the time and never reads a clock, so tests can make time up.
using Duration = std::chrono::microseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

/// `part` as a share of `whole`.
constexpr float share_of(Duration part, Duration whole) {
    return static_cast<float>(part.count()) / static_cast<float>(whole.count());
}

}  // namespace snake
