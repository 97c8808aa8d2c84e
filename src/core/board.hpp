#pragma once

#include <algorithm>
#include <concepts>
#include <optional>

#include "core/mode_rule.hpp"
#include "snake/queries.hpp"

// Finding room on the board, and putting things on it and taking them off. These keep the grid and
// the state's lists in step.

namespace snake {

int count_free_cells(const State& state);

/// In reading order, counting from 0.
Cell nth_free_cell(const Grid& grid, int n);

/// In reading order, counting from 0.
Cell nth_open_cell(const State& state, int n);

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

/// Likewise, but it tries a few at random first. Reading on alone favours the cell after a stretch
/// that does not suit, so things gather in the top left corner.
template <typename Predicate>
std::optional<Cell> choose_free_cell(const State& state, Random random, Predicate suits) {
    constexpr int tries = 16;
    for (int left = tries; left > 0; --left) {
        const Cell cell = state.grid.cell_at(random.below(state.grid.size().area()));
        if (state.grid[cell] == Tile::free && suits(cell)) {
            return cell;
        }
    }
    return find_free_cell(state, random, suits);
}

/// How many cells ahead are free, counting no further than `most`.
int free_run(const Grid& grid, Start start, int most);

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
    return snake.body.back().cell == cell && snake.growing == 0 && !is_crossing(state, cell);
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

void kill(State& state, int seat, Death cause, EventList& events);

/// Whether a head may enter the cell, before any mode has had its say.
Passage plain_passage(const State& state, const Snake& snake, Cell cell);

/// Gives a snake the food, item or piece that lay on `cell`, whose tile was `tile`.
void take(State& state, Move& move, Cell cell, Tile tile, EventList& events);

// Food

/// Its cell must be free.
inline void put_food(State& state, const Food& food) {
    state.grid[food.cell] = Tile::food;
    state.food.push_back(food);
}

/// Takes the food there off the board, with its badges.
Fruit remove_food(State& state, Cell cell);

void remove_all_food(State& state);

/// Moves a food and its badges to the free cell that lies that way.
void move_food(State& state, Food& food, Direction way);

// Items

/// There must be one.
const Item& item_at(const State& state, Cell cell);

/// Counts one step, and removes the items whose time is up.
void age_items(State& state);

void remove_all_items(State& state);

// Pieces

/// For `Piece::sides`.
constexpr std::uint8_t side_bit(Direction side) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
}

/// Unless the piece is a mark or a badge, its cell must be free.
void lay_piece(State& state, const Piece& piece);

/// The same, for a piece whose coming is an event.
void place_piece(State& state, const Piece& piece, EventList& events);

/// The oldest of that kind; null if there is none.
auto* find_piece(std::convertible_to<const State&> auto& state, PieceKind kind) {
    const auto found = std::ranges::find(state.pieces, kind, &Piece::kind);
    return found != state.pieces.end() ? &*found : nullptr;
}

/// The one that fills a cell whose tile is `piece`.
const Piece& piece_at(const State& state, Cell cell);

inline int count_pieces(const State& state, PieceKind kind) {
    return static_cast<int>(std::ranges::count(state.pieces, kind, &Piece::kind));
}

/// There must be one. Its cell is free again, unless it was a mark or a badge.
void remove_piece(State& state, PieceKind kind, Cell cell);

/// Likewise, for all that `goes` says. None may be a wall.
template <typename Predicate>
void remove_pieces(State& state, Predicate goes) {
    std::erase_if(state.pieces, [&](const Piece& piece) {
        const bool is_going = goes(piece);
        if (is_going && piece.kind.tile == Tile::piece && state.grid[piece.cell] == Tile::piece) {
            state.grid[piece.cell] = Tile::free;
        }
        return is_going;
    });
}

/// Makes a piece of a mark, whose cell must be free, or a mark of a piece.
inline void change_piece(State& state, Piece& piece, PieceKind kind) {
    piece.kind = kind;
    state.grid[piece.cell] = kind.tile;
}

/// Counts one step off the `value` of each of that kind, and removes those whose time is up.
void age_pieces(State& state, PieceKind kind);

/// Removes whatever lies there, which must not be a snake. Of a pair of portals, both go.
void turn_to_wall(State& state, Cell cell);

}  // namespace snake
