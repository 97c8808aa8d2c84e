#pragma once

#include <optional>

#include "snake/state.hpp"

// Where a mode may put things. Nothing harmful appears by a head, and nothing cuts a snake off from
// its food.

namespace snake {

/// How many steps a player needs to avoid something.
inline constexpr int reaction_steps = 4;

/// With mirror, where the twin's head is when the snake's is on `cell`.
std::optional<Cell> image_of(const State& state, Cell cell);

/// For a head that appears at `start`: whether no mode bars that cell, or so many more ahead.
bool is_safe_to_run(const State& state, const Snake& snake, Start start, int cells);

/// Whether a living head that goes straight on is there within `reaction_steps`.
bool is_ahead_of_a_head(const State& state, Cell cell);

/// Whether a player would have no time to avoid something that appeared there.
bool is_near_a_head(const State& state, Cell cell);

/// Whether a head that comes out of a warp, or makes for one, needs the cell.
bool serves_a_warp(const Grid& grid, Cell cell);

/// With mirror, whether the twin would crash if its snake went there.
bool stops_the_twin(const State& state, Cell cell);

/// Whether a head can go there once the snakes have moved on and hedges have withered. Nothing
/// stands for a solid edge.
bool is_passable(const State& state, std::optional<Cell> cell);

/// How many of the cell's neighbours are passable.
int count_exits(const State& state, Cell cell);

/// Whether something lies there that the grid does not show: a twin, or an echo and its way.
bool is_covered(const State& state, Cell cell);

/// Whether neither that nor a mark lies there.
bool is_bare(const State& state, Cell cell);

/// Whether an obstacle there would leave a way round it, and make no dead end.
bool leaves_a_way(const State& state, Cell cell);

/// Whether an obstacle may appear there now.
bool may_block(const State& state, Cell cell);

/// Whether the next cell that way is free, and fair if the food is solid.
bool may_move_food(const State& state, const Food& food, Direction way);

bool has_just_flipped(const State& state);

/// A head that has just changed ends must not wake up among obstacles: those of kind `solid` that
/// are near it become `soft` again.
void soften_by_flipped_heads(State& state, PieceKind solid, PieceKind soft);

}  // namespace snake
