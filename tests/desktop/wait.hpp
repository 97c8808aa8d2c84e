#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>

namespace snake::desktop {

using Clock = std::chrono::steady_clock;

/// Far longer than anything takes, even on a busy machine: only a failure ever waits this long.
inline constexpr std::chrono::seconds patience{30};

/// Polls `condition` and returns its first true result. Throws, naming `what`, if none comes.
template <typename Condition>
auto wait_for(const std::string& what, Condition condition,
              std::chrono::milliseconds interval = std::chrono::milliseconds(2)) {
    const auto deadline = Clock::now() + patience;
    while (Clock::now() < deadline) {
        if (auto result = condition()) {
            return result;
        }
        std::this_thread::sleep_for(interval);
    }
    throw std::runtime_error("gave up waiting for " + what);
}

}  // namespace snake::desktop
