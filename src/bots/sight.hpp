#pragma once

#include <optional>

#include "snake/queries.hpp"
#include "snake/state.hpp"

// What fog leaves for a bot to see.

namespace snake::bots {

/// Whether the cell is within `fog_radius` of a living head, across wrapping edges too.
bool is_lit(const State& state, Cell cell);

/// A state in fog as one without, which holds only the food and items that are lit.
State as_seen(State state);

/// Lays food on a free cell, to draw a bot there. As a portal, it leads nowhere else.
void imagine_food(State& state, Cell cell);

/// Of the unlit free cells, the first with the lowest `rank(Cell)`.
template <typename Rank>
std::optional<Cell> best_dark_cell(const State& seen, Rank rank) {
    std::optional<Cell> best;
    for (const Cell cell : seen.grid.find_all(Tile::free)) {
        if ((!best || rank(cell) < rank(*best)) && !is_lit(seen, cell)) {
            best = cell;
        }
    }
    return best;
}

}  // namespace snake::bots
