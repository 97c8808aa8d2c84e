#pragma once

#include "snake/state.hpp"

namespace snake {

/// How many foods the rules want on the board.
int food_quota(const State& state);

/// Places food until the board has as much as the rules ask for, or no free cell.
void replenish_food(State& state);

/// Takes the food on `cell` off the list and credits it to `snake`.
void eat_food(State& state, Snake& snake, Cell cell);

}  // namespace snake
