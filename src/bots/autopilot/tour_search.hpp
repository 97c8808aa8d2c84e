#pragma once

#include <cstdint>
#include <vector>

#include "bots/autopilot/tour.hpp"

namespace snake::bots::pilot {

struct Appetite {
    std::int64_t steps_unfed = 0;  ///< The more, the more harm a meal is worth.
    bool dawdles = false;          ///< Whether to skip as little as possible.
};

/// For a snake that the tour carries, the best way from the head to where the tail is now, with the
/// next cell last. It takes in food, and skips items that would shorten the snake.
std::vector<Cell> route_to_tail(const Tour& tour, const State& state, const Snake& snake,
                                Appetite appetite);

}  // namespace snake::bots::pilot
