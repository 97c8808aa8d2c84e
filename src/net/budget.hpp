#pragma once

#include <algorithm>

#include "match/time.hpp"

namespace snake::net {

/// Allows `burst` things at once, and earns one back each `interval`.
class Budget {
public:
    Budget(int burst, Duration interval) : interval_(interval), credit_((burst - 1) * interval) {}

    bool allows(Time now) const { return repaid_at_ <= now + credit_; }
    bool is_whole(Time now) const { return repaid_at_ <= now; }

    /// Returns whether it was allowed.
    bool spend(Time now) {
        if (!allows(now)) {
            return false;
        }
        repaid_at_ = std::max(repaid_at_, now) + interval_;
        return true;
    }

private:
    Duration interval_;
    Duration credit_;
    Time repaid_at_ = Time::min();
};

}  // namespace snake::net
