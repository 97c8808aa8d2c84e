#pragma once

#include "match/time.hpp"

namespace snake::platform {

inline Time clock_now() {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

}  // namespace snake::platform
