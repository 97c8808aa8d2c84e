#pragma once

#include "core/fairness.hpp"
#include "core/reach.hpp"
#include "snake/random.hpp"

// When food and items come, and where to.

namespace snake {

/// Readies a board that has only its walls and snakes, for a round or a bout.
void stock_board(State& state);

/// Places food until the board has as much as the rules ask for, or no fair cell.
void replenish_food(State& state);

/// Whether a new food, or a piece that leads to one, could be had on this free cell.
bool suits_food(const State& state, Cell cell, const Reach& reach);

/// Puts a food on a free cell, for the modes to wrap or dress.
void serve(State& state, const Food& food, const Reach& reach);

/// The same for a food that comes out of its wrapping.
void unwrap_food(State& state, Cell cell);

Fruit choose_fruit(const State& state, Random& random);

/// Once in each crossing of the board, looks whether obstacles have shut any food away. If so, all
/// of it is taken off the board, to be served again where it can be had.
void withdraw_food_if_cut_off(State& state);

/// Lays an item on a free cell away from every head, if there is one.
void place_item(State& state, ItemKind kind, int lifetime);

}  // namespace snake
