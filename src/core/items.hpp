#pragma once

#include "snake/state.hpp"

namespace snake {

/// Enough steps to reach any cell of a plain board, with a detour.
int crossing_steps(const State& state);

/// Lays an item on a free cell away from every head. Returns false if there is none to spare.
bool place_item(State& state, ItemKind kind, int lifetime);

/// Takes the item on `cell` off the list.
Item take_item(State& state, Cell cell);

/// Counts one step, and removes the items whose time is up.
void age_items(State& state);

void clear_items(State& state);

}  // namespace snake
