#pragma once

#include <chrono>
#include <functional>

#include "match/time.hpp"

namespace snake::net {

using Clock = std::function<Time()>;

/// For the threads of this folder. Everything else is told the time.
inline Time read_clock() {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
}

}  // namespace snake::net
