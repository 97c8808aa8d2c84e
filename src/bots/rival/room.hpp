#pragma once

#include <algorithm>

#include "bots/rival/chart.hpp"

namespace snake::bots::rival {

/// The cells that one snake has to live in, as a flood finds them.
class Room {
public:
    void add(const Ground& ground, int step) {
        ++cells_;
        depth_ += step != last_step_ ? 1 : 0;
        last_step_ = step;
        has_way_out_ = has_way_out_ || ground.gamble;
    }

    void note_door(int wait) { shortest_wait_ = std::min(shortest_wait_, wait); }

    int cells() const { return cells_; }
    int last_step() const { return last_step_; }

    /// Whether a snake can dawdle, in the cells off its straight way, until a body lets it out.
    bool has_way_out() const { return has_way_out_ || 2 * shortest_wait_ <= cells_ - depth_; }

private:
    int cells_ = 0;
    int depth_ = 0;
    int last_step_ = 0;
    int shortest_wait_ = never;
    bool has_way_out_ = false;
};

}  // namespace snake::bots::rival
