#pragma once

#include "snake/state.hpp"

namespace snake {

/// Readies a board that has only its walls and snakes, for a round or a bout.
void furnish_board(State& state);

}  // namespace snake
