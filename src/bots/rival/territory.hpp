#pragma once

#include "bots/rival/flood.hpp"

namespace snake::bots::rival {

/// A snake in a line of play.
struct Fighter {
    int seat = 0;
    Spot head = 0;
    Direction heading = Direction::right;
    int length = 0;
    bool may_reverse = false;
};

struct Position {
    Fighter self;
    Fighter foe;
    int step = 0;
};

/// Shares out the cells by who can get to each first, and says how well `self` comes out of it.
/// The bystanders are the heads of any further snakes.
int judge_territory(const Chart& chart, Flood& flood, const Position& position,
                    std::span<const Spot> bystanders);

}  // namespace snake::bots::rival
