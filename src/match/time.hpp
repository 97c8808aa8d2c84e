#pragma once

#include <chrono>

namespace snake {

using Duration = std::chrono::microseconds;
using Time = std::chrono::time_point<std::chrono::steady_clock, Duration>;

/// For the loop, and for the network's threads. All else is told the time, so tests can make it up.
inline Time read_clock() {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

/// `part` as a share of `whole`.
constexpr float share_of(Duration part, Duration whole) {
    return static_cast<float>(part.count()) / static_cast<float>(whole.count());
}

}  // namespace snake
