#pragma once

#include <algorithm>
#include <optional>

#include "core/random.hpp"
#include "snake/state.hpp"

// Counting, finding and giving up the cells of a board.

namespace snake {

/// The cell of the n-th tile that matches, in reading order, counting from 0.
template <typename Predicate>
Cell nth_cell(const Grid& grid, int n, Predicate matches) {
    // Counting vectorises and searching does not, so whole blocks are skipped by their counts.
    constexpr int block = 128;
    const auto tiles = grid.tiles();
    int position = 0;
    for (; position + block < std::ssize(tiles); position += block) {
        std::uint8_t count = 0;
        for (const Tile tile : tiles.subspan(position, block)) {
            count = static_cast<std::uint8_t>(count + (matches(tile) ? 1 : 0));
        }
        if (count > n) {
            break;
        }
        n -= count;
    }
    while (!matches(tiles[position]) || n-- > 0) {
        ++position;
    }
    return grid.cell_at(position);
}

Cell nth_free_cell(const Grid& grid, int n);
int count_free_cells(const State& state);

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

/// In steps, as if nothing were in the way.
int distance(const Grid& grid, Cell from, Cell to);

/// Whether a player would have no time to avoid something that appeared there.
bool is_near_a_head(const State& state, Cell cell);

/// How many cells ahead are free, counting no further than `most`.
int free_run(const Grid& grid, Start start, int most);

inline bool is_crossing(const State& state, Cell cell) {
    return !state.crossings.empty() && std::ranges::count(state.crossings, cell) > 0;
}

/// One segment leaves the cell.
inline void vacate(State& state, Cell cell) {
    if (is_crossing(state, cell)) {
        state.crossings.erase(std::ranges::find(state.crossings, cell));
    } else {
        state.grid[cell] = Tile::free;
    }
}

inline void lift_tail(State& state, Snake& snake) {
    vacate(state, snake.body.back().cell);
    snake.body.pop_back();
}

/// Takes segments off the tail, but never the head.
void shorten(State& state, Snake& snake, int segments);

}  // namespace snake
