#pragma once

#include <algorithm>

#include "match/time.hpp"

namespace snake::net {

/// A token bucket: it holds `burst` tokens, and gains one each `interval`.
class RateLimiter {
public:
    RateLimiter(int burst, Duration interval)
        : interval_(interval), credit_((burst - 1) * interval) {}

    bool allows(Time now) const { return full_at_ <= now + credit_; }
    bool is_full(Time now) const { return full_at_ <= now; }

    /// Takes a token, and returns whether there was one.
    bool spend(Time now) {
        if (!allows(now)) {
            return false;
        }
        full_at_ = std::max(full_at_, now) + interval_;
        return true;
    }

    /// Gives back a token that was spent.
    void refund() { full_at_ -= interval_; }

private:
    Duration interval_;
    Duration credit_;
    Time full_at_ = Time::min();
};

}  // namespace snake::net
