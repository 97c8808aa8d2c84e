#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

#include "match/time.hpp"
#include "net/discovery/socket.hpp"

namespace snake::net::lan {

/// How many answers a game gives in a second.
class AnswerQuota {
public:
    static constexpr std::ptrdiff_t for_each_host = 8;
    static constexpr std::size_t in_all = 128;

    /// Counts an answer to `asker`, if one may be given.
    bool allows(Ip asker, Time now) {
        if (now - since_ >= std::chrono::seconds(1)) {
            since_ = now;
            answered_.clear();
        }
        if (answered_.size() >= in_all || std::ranges::count(answered_, asker) >= for_each_host) {
            return false;
        }
        answered_.push_back(asker);
        return true;
    }

private:
    Time since_{};
    std::vector<Ip> answered_;
};

}  // namespace snake::net::lan
