#include <algorithm>

#include "snake/state.hpp"

namespace snake {
namespace {

bool is_connected(const Grid& grid, const Snake& snake) {
    const auto apart = [&grid](const Segment& ahead, const Segment& behind) {
        return grid.neighbour(behind.cell, ahead.entered) != ahead.cell;
    };
    return !snake.body.empty() && std::ranges::adjacent_find(snake.body, apart) == snake.body.end();
}

/// The grid as the lists of snakes and food describe it; nothing if two things share a cell.
std::optional<Grid> redrawn_grid(const State& state) {
    Grid grid = state.grid;
    for (const Tile moving : {Tile::snake, Tile::food}) {
        for (const Cell cell : grid.find_all(moving)) {
            grid[cell] = Tile::free;
        }
    }
    bool fits = true;
    const auto put = [&](Cell cell, Tile tile) {
        fits = fits && grid.size().contains(cell) && grid[cell] == Tile::free;
        if (fits) {
            grid[cell] = tile;
        }
    };
    for (const Snake& snake : state.snakes) {
        if (snake.alive) {
            for (const Segment& segment : snake.body) {
                put(segment.cell, Tile::snake);
            }
        }
    }
    for (const Food& food : state.food) {
        put(food.cell, Tile::food);
    }
    return fits ? std::optional(grid) : std::nullopt;
}

}  // namespace

std::optional<std::string> broken_invariant(const State& state) {
    const auto tiles = state.grid.tiles();
    const auto connected = [&state](const Snake& snake) { return is_connected(state.grid, snake); };
    if (!std::ranges::all_of(state.snakes, connected)) {
        return "a body is empty or has a gap";
    }
    const auto grid = redrawn_grid(state);
    if (!grid) {
        return "a snake or a food lies off the board or on a taken cell";
    }
    if (*grid != state.grid) {
        return "the grid disagrees with the snakes and the food";
    }
    if (state.open_cells != std::ranges::count_if(tiles, is_open)) {
        return "the count of open cells is wrong";
    }
    if (std::ranges::none_of(state.snakes, &Snake::alive) != (state.phase == Phase::over)) {
        return "the phase disagrees with who is alive";
    }
    if (state.phase != Phase::over && std::ssize(state.food) < state.rules.food &&
        std::ranges::count(tiles, Tile::free) > 0) {
        return "food is missing although a cell is free";
    }
    return std::nullopt;
}

}  // namespace snake
