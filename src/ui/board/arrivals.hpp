#pragma once

#include <cstdint>
#include <vector>

#include "match/time.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Remembers when each new food and item appeared, since it pops up for longer than a quick step.
class Arrivals {
public:
    /// Notes what is new in the step that `moment` shows, and gives all that are still popping up.
    std::vector<Arrival> watch(const Moment& moment, Time now);

    bool active(Time now) const;

private:
    struct Entry {
        Cell cell;
        Time start;
    };

    std::vector<Entry> entries_;
    std::int64_t watched_step_ = 0;
};

/// The size of the food or item on `cell`: from 0 to a little over 1 as it pops up, and then 1.
float arrival_scale(const Canvas& canvas, const Moment& moment, Cell cell);

}  // namespace snake::ui
