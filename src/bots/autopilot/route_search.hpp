#pragma once

#include <random>

#include "bots/autopilot/street_occupancy.hpp"

namespace snake::bots::pilot {

/// The autopilot's own random numbers, which have nothing to do with the round's.
using RandomEngine = std::minstd_rand;

/// A short and snug route along the streets that ends at the first food on it, or an empty one.
Route route_to_food(const StreetOccupancy& occupancy);

/// Tries detours from a route to the only food, and keeps those that pay for themselves by leaving
/// the next food nearer, wherever it may appear. The result is a route along the streets too.
Route with_best_detours(const StreetOccupancy& occupancy, const Route& route, RandomEngine& random);

}  // namespace snake::bots::pilot
