#pragma once

#include <deque>
#include <optional>

#include "match/time.hpp"

namespace snake::net {

/// The latest measurements of a delay.
class Delays {
public:
    void add(Duration delay);

    /// All but the worst few are no longer than this.
    std::optional<Duration> high() const;

private:
    std::deque<Duration> latest_;
};

/// How far ahead of the server a client must run for its turns to come in time.
class Lead {
public:
    /// The server's clock when a message came, less the client's when it was sent.
    void add_transit(Duration transit) { transits_.add(transit); }

    /// The time between two updates.
    void add_frame(Duration frame);

    /// Added to the client's clock, this gives the time on the server's that it should show.
    std::optional<Duration> offset() const;

private:
    Delays transits_;
    Delays frames_;
};

/// Follows a target that jitters by running a little fast or slow. It never runs backwards.
Duration glide(Duration from, Duration passed, Duration target);

/// How soon a turn is sent again, in case it was lost.
inline constexpr std::chrono::milliseconds turn_repeat_gap{12};

}  // namespace snake::net
