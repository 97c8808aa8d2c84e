#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "match/time.hpp"

namespace snake::net {

/// How soon a turn is sent again, in case it was lost.
inline constexpr std::chrono::milliseconds turn_repeat_gap{12};

/// The latest measurements of a delay.
class DelaySamples {
public:
    void add(Duration delay) {
        constexpr std::size_t most_kept = 40;
        latest_.push_front(delay);
        latest_.resize(std::min(latest_.size(), most_kept));
    }

    std::optional<Duration> percentile_90() const {
        if (latest_.empty()) {
            return std::nullopt;
        }
        std::vector<Duration> sorted(latest_.begin(), latest_.end());
        const auto chosen = sorted.begin() + std::ssize(sorted) * 9 / 10;
        std::ranges::nth_element(sorted, chosen);
        return *chosen;
    }

private:
    std::deque<Duration> latest_;
};

/// How long a press takes to reach the server. A player's client runs that far ahead, so that a
/// turn arrives in time for the step on which it was seen.
class InputDelay {
public:
    /// The server's clock when a message came, less the client's when it was sent.
    void add_transit(Duration transit) { transits_.add(transit); }

    /// The time between two updates.
    void add_frame(Duration frame) {
        constexpr Duration slowest = std::chrono::milliseconds(50);
        frames_.add(std::min(frame, slowest));
    }

    /// When, on the server's clock, a press made at `client_time` will have arrived.
    std::optional<Duration> arrival_of_press(Duration client_time) const {
        constexpr std::chrono::milliseconds margin{4};
        const auto transit = transits_.percentile_90();
        if (!transit) {
            return std::nullopt;
        }
        // A press waits for the next update, and its first copy may be lost.
        const Duration frame = frames_.percentile_90().value_or(Duration{});
        return client_time + *transit + frame + std::max<Duration>(frame, turn_repeat_gap) + margin;
    }

private:
    DelaySamples transits_;
    DelaySamples frames_;
};

/// The time of the match that a client shows, counted from the end of the countdown.
class MatchClock {
public:
    explicit MatchClock(Duration time) : time_(time) {}

    Duration time() const { return time_; }

    /// Jumps to its first target. After that it slews, by running up to a tenth fast or slow, so
    /// that jitter does not show and it never runs backwards.
    void advance(Duration passed, std::optional<Duration> target) {
        constexpr std::chrono::milliseconds too_far_to_slew{200};
        const Duration steady = time_ + passed;
        if (!target) {
            time_ = steady;
        } else if (!std::exchange(synchronised_, true)) {
            time_ = *target;
        } else if (std::chrono::abs(*target - steady) > too_far_to_slew) {
            time_ = std::max(time_, *target);
        } else {
            time_ = std::clamp(*target, steady - passed / 10, steady + passed / 10);
        }
    }

private:
    Duration time_;
    bool synchronised_ = false;
};

}  // namespace snake::net
