#pragma once

#include "bots/rival/forecast.hpp"

// What the modes mean to a computer snake.

namespace snake::bots::rival {

/// Adds the pieces and the echoes to a forecast that has just been updated.
void foresee_modes(OccupancyForecast& forecast, const State& state, int seat);

/// Whether a snake's own route often spoils its way in to a prize, or its way out.
bool makes_prizes_awkward(Modes modes);

/// Whether a meal does more to a body than lengthen it.
bool meals_change_bodies(Modes modes);

/// The snake once its head has moved onto that food. All that may turn solid does.
Snake after_a_meal(Modes modes, Snake snake, Segment head);

/// How many cells the snake fills, with all that follows it about.
int room_taken(Modes modes, const Snake& snake);

}  // namespace snake::bots::rival
