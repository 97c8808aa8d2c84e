#pragma once

#include "bots/autopilot/search.hpp"

namespace snake::bots::pilot {

/// Tries detours from a route to the only food, and keeps those that pay for themselves by leaving
/// the next food nearer, wherever it may appear. The result is a route along the streets too.
Route polished(const Traffic& traffic, const Route& route, Dice& dice);

}  // namespace snake::bots::pilot
