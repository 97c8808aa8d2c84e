#include <algorithm>

#include "core/board.hpp"
#include "core/mode_rule.hpp"

namespace snake {
namespace {

constexpr int foods_for_a_brick = 2;

bool can_be_entered(const Grid& grid, std::optional<Cell> cell) {
    return cell && is_open(grid[*cell]);
}

/// If a cell's open neighbours are joined by way of the eight cells around it, then any path
/// through it can go round it instead.
bool can_be_passed_round(const Grid& grid, Cell cell) {
    int sides = 0;
    int joins = 0;
    for (const Direction direction : directions) {
        const auto side = grid.neighbour(cell, direction);
        if (can_be_entered(grid, side)) {
            ++sides;
            const Direction next = clockwise(direction);
            const bool joined = can_be_entered(grid, grid.neighbour(*side, next)) &&
                                can_be_entered(grid, grid.neighbour(cell, next));
            joins += joined ? 1 : 0;
        }
    }
    return sides - joins <= 1;
}

/// Food in a dead end would be death to eat.
bool would_make_a_dead_end(const Grid& grid, Cell cell) {
    return std::ranges::any_of(directions, [&](Direction direction) {
        const auto side = grid.neighbour(cell, direction);
        return can_be_entered(grid, side) &&
               std::ranges::count_if(directions, [&](Direction way) {
                   return can_be_entered(grid, grid.neighbour(*side, way));
               }) <= 2;
    });
}

bool serves_a_warp(const Grid& grid, Cell cell) {
    return std::ranges::any_of(grid.warps(), [&](const Warp& warp) {
        return warp.exit == cell || distance(grid, warp.entry, cell) == 1;
    });
}

class Bricks final : public ModeRule {
    void spawn(State& state, const StepResult& step) const override {
        if (!step.reached_every(foods_for_a_brick, state) ||
            count_free_cells(state) <= food_quota(state)) {
            return;
        }
        const Grid& grid = state.grid;
        const auto cell =
            find_free_cell(state, random_for(state, RandomStream::brick), [&](Cell free) {
                return can_be_passed_round(grid, free) && !would_make_a_dead_end(grid, free) &&
                       !is_near_a_head(state, free) && !serves_a_warp(grid, free);
            });
        if (cell) {
            place_piece(state, {piece_kinds::brick, *cell}, step.events);
        }
    }
};

}  // namespace

const ModeRule& bricks_rule() {
    static constexpr Bricks rule;
    return rule;
}

}  // namespace snake
