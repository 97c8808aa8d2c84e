#pragma once

#include "snake/state.hpp"

// What a setup places on its board, and whether that suits its goal. These throw `SetupError`.

namespace snake {

/// Checks all that can be told without the snakes. `grid` has only its walls and warps.
void check_placed(const Setup& setup, const Grid& grid);

/// A copy in which no snake can be laid where something will be placed.
Grid with_places_kept(Grid grid, const Setup& setup);

/// Lays it all on a board that has its snakes, and no food yet.
void lay_placed(State& state, const Setup& setup);

/// For a board that has been stocked.
void check_goal(const State& state);

}  // namespace snake
