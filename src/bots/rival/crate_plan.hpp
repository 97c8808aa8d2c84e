#pragma once

#include "bots/rival/forecast.hpp"

namespace snake::bots::rival {

/// Makes each crate a prize that can be entered only by a push that takes it nearer to a goal. If
/// there is none, as in fog or beside another crate, any push will do. The other pieces must be on
/// the forecast already.
void plan_pushes(OccupancyForecast& forecast, const State& state, int seat);

}  // namespace snake::bots::rival
