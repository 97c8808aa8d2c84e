#pragma once

#include <cstdint>

#include "snake/state.hpp"

namespace snake::test {

/// Plays the first seat as a player does who never plans: by the shortest safe way to the nearest
/// food that may be eaten, or else to a key, or else behind a crate to push it to a goal. It makes
/// for an exit once that is open, and for a room once it is long enough. With nothing to go for it
/// stays alive. Rivals play as they do in the game.
///
/// Returns the last state: that of the round's end, or of step `most_steps`.
State play_nearest_food(const Setup& setup, std::int64_t most_steps);

}  // namespace snake::test
