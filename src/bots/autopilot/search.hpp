#pragma once

#include <random>

#include "bots/autopilot/traffic.hpp"

namespace snake::bots::pilot {

/// The autopilot's own chance, which has nothing to do with the round's.
using Dice = std::minstd_rand;

/// A short and snug route along the streets that ends at the first food on it, or an empty one.
Route route_to_food(const Traffic& traffic);

}  // namespace snake::bots::pilot
