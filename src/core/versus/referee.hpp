#pragma once

#include "snake/step.hpp"

// What a match adds to a step. Each takes a state that has a `contest`.

namespace snake {

/// Spends the step between two bouts, in which no snake moves.
void rest(State& state, Events& events);

/// Follows the snakes' moves, in place of the plain game's conclusion.
void referee(State& state, Events& events);

/// Walls in a bout that drags, and kills whoever stays outside.
void close_in(State& state, Events& events);

/// Brings back the snakes that have been dead for long enough.
void respawn(State& state);

/// The same snake, alive again in another body.
void revive(State& state, Snake& snake, const Snake& body);

}  // namespace snake
