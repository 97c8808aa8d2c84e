#pragma once

#include "snake/events.hpp"

// What a match adds to a round.

namespace snake {

/// Gives the state its `contest`, which the others need. The snakes must be in their places.
void begin_contest(State& state, const Setup& setup);

/// Spends a step between two bouts, in which no snake moves.
void wait_between_bouts(State& state);

/// Follows the snakes' moves: closes the walls in, brings the dead back, ends bouts and the match.
void referee_step(State& state, EventList& events);

}  // namespace snake
