#pragma once

#include "bots/autopilot/route_search.hpp"
#include "bots/autopilot/tour.hpp"

namespace snake::bots::pilot {

/// The cells that the head can enter next along the streets.
std::vector<Cell> street_moves(const Streets& streets, const Grid& grid, const Snake& snake);

/// The next cell for a snake that does not yet lie along the streets: one from which it can still
/// catch up with its tail, and along a street if possible.
std::optional<Cell> joining_move(const Streets& streets, const Grid& grid, const Snake& snake,
                                 RandomEngine& random);

/// The same for a snake that is not yet in the order of a tour. Any layout of streets will do.
std::optional<Cell> joining_move(const Tour& tour, const Streets& streets, const Grid& grid,
                                 const Snake& snake, RandomEngine& random);

}  // namespace snake::bots::pilot
