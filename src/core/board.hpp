#pragma once

#include <algorithm>
#include <concepts>
#include <optional>

#include "snake/events.hpp"
#include "snake/random.hpp"

// Finding room on the board, and putting things on it and taking them off. These keep the grid and
// the state's lists in step.

namespace snake {

int count_free_cells(const State& state);

/// In reading order, counting from 0.
Cell nth_free_cell(const Grid& grid, int n);

/// The first free cell that suits, in reading order from a random one.
template <typename Predicate>
std::optional<Cell> find_free_cell(const State& state, Random random, Predicate suits) {
    const int free_cells = count_free_cells(state);
    if (free_cells == 0) {
        return std::nullopt;
    }
    const Grid& grid = state.grid;
    const int first = grid.index(nth_free_cell(grid, random.below(free_cells)));
    for (int offset = 0; offset < grid.size().area(); ++offset) {
        const int position = (first + offset) % grid.size().area();
        if (grid.tiles()[position] == Tile::free && suits(grid.cell_at(position))) {
            return grid.cell_at(position);
        }
    }
    return std::nullopt;
}

/// How many cells ahead are free, counting no further than `most`.
int free_run(const Grid& grid, Start start, int most);

/// How many steps a player needs to avoid something.
inline constexpr int reaction_steps = 4;

/// Whether a living head that goes straight on is there within `reaction_steps`.
bool is_ahead_of_a_head(const State& state, Cell cell);

/// Whether a player would have no time to avoid something that appeared there.
bool is_near_a_head(const State& state, Cell cell);

/// Enough steps to reach any cell of a plain board, with a detour.
inline int steps_across(const State& state) {
    return state.grid.size().width + state.grid.size().height;
}

// Snakes

inline Direction heading_after(const Snake& snake, std::optional<Direction> turn) {
    return turn && snake.can_turn(*turn) ? *turn : snake.heading;
}

inline bool is_crossing(const State& state, Cell cell) {
    return !state.crossings.empty() && std::ranges::count(state.crossings, cell) > 0;
}

/// Whether the cell is free once this snake's tail has moved on.
inline bool is_leaving(const State& state, const Snake& snake, Cell cell) {
    return snake.body.back().cell == cell && !is_crossing(state, cell);
}

/// One segment leaves the cell.
inline void vacate(State& state, Cell cell) {
    if (is_crossing(state, cell)) {
        state.crossings.erase(std::ranges::find(state.crossings, cell));
    } else {
        state.grid[cell] = Tile::free;
    }
}

inline void remove_tail(State& state, Snake& snake) {
    vacate(state, snake.body.back().cell);
    snake.body.pop_back();
}

/// Takes segments off the tail, but never the head.
void shorten(State& state, Snake& snake, int segments);

void kill(State& state, int seat, EventList& events);

// Food, items and pieces

/// Readies a board that has only its walls and snakes, for a round or a bout.
void stock_board(State& state);

/// Its cell must be free.
inline void put_food(State& state, const Food& food) {
    state.grid[food.cell] = Tile::food;
    state.food.push_back(food);
}

/// Places food until the board has as much as the rules ask for, or no free cell.
void replenish_food(State& state);

/// Lays an item on a free cell away from every head, if there is one.
void place_item(State& state, ItemKind kind, int lifetime);

/// There must be one.
const Item& item_at(const State& state, Cell cell);

/// Counts one step, and removes the items whose time is up.
void age_items(State& state);

/// Unless the piece is a mark, its cell must be free.
void place_piece(State& state, const Piece& piece, EventList& events);

/// Null if there is none. A mode may change all but its kind and its cell.
auto* find_piece(std::convertible_to<const State&> auto& state, PieceKind kind, Cell cell) {
    const auto found = std::ranges::find_if(
        state.pieces, [&](const Piece& piece) { return piece.cell == cell && piece.kind == kind; });
    return found != state.pieces.end() ? &*found : nullptr;
}

/// There must be one. Its cell is free again, unless it was a mark.
void remove_piece(State& state, PieceKind kind, Cell cell);

/// Removes whatever lies there, which must not be a snake. Of a pair of portals, both go.
void turn_to_wall(State& state, Cell cell);

}  // namespace snake
