#include "core/cells.hpp"

#include <cstdlib>

namespace snake {

Cell nth_free_cell(const Grid& grid, int n) {
    return nth_cell(grid, n, [](Tile tile) { return tile == Tile::free; });
}

int count_free_cells(const State& state) {
    // The sum below is quicker, but misses a snake that a network client holds still as if dead.
    if (!std::ranges::all_of(state.snakes, &Snake::alive)) {
        return static_cast<int>(std::ranges::count(state.grid.tiles(), Tile::free));
    }
    auto taken = std::ssize(state.food) + std::ssize(state.items) - std::ssize(state.crossings);
    for (const Snake& snake : state.snakes) {
        taken += snake.length();
    }
    return state.open_cells - static_cast<int>(taken);
}

int distance(const Grid& grid, Cell from, Cell to) {
    const auto along = [&grid](int difference, int side) {
        const int direct = std::abs(difference);
        return grid.edges() == Edges::wrap ? std::min(direct, side - direct) : direct;
    };
    return along(from.x - to.x, grid.size().width) + along(from.y - to.y, grid.size().height);
}

bool is_near_a_head(const State& state, Cell cell) {
    constexpr int reaction_steps = 4;
    return std::ranges::any_of(state.snakes, [&](const Snake& snake) {
        std::optional<Cell> ahead = snake.head();
        for (int steps = 0; ahead && ahead != cell && steps < reaction_steps; ++steps) {
            ahead = state.grid.destination(*ahead, snake.heading);
        }
        return snake.alive &&
               (ahead == cell || distance(state.grid, snake.head(), cell) < reaction_steps);
    });
}

int free_run(const Grid& grid, Start start, int most) {
    std::optional<Cell> cell = start.head;
    for (int run = 0; run < most; ++run) {
        cell = grid.neighbour(*cell, start.heading);
        if (!cell || grid[*cell] != Tile::free) {
            return run;
        }
    }
    return most;
}

void shorten(State& state, Snake& snake, int segments) {
    for (; segments > 0 && snake.length() > 1; --segments) {
        lift_tail(state, snake);
    }
}

}  // namespace snake
