#include "support/invariants.hpp"

#include <algorithm>

#include "snake/queries.hpp"

namespace snake {
namespace {

bool is_connected(const State& state, const Snake& snake) {
    const bool may_jump = !state.grid.warps().empty() || state.rules.modes.has(Mode::portals);
    const auto apart = [&](const Segment& ahead, const Segment& behind) {
        return !may_jump && state.grid.neighbour(behind.cell, ahead.entered) != ahead.cell;
    };
    return !snake.body.empty() && std::ranges::adjacent_find(snake.body, apart) == snake.body.end();
}

/// The grid as the lists describe it; nothing if two things share a cell that is no crossing.
std::optional<Grid> redrawn_grid(const State& state) {
    Grid grid = state.grid;
    for (const Tile moving : {Tile::snake, Tile::food, Tile::item}) {
        for (const Cell cell : grid.find_all(moving)) {
            grid[cell] = Tile::free;
        }
    }
    bool fits = true;
    std::vector<Cell> crossings = state.crossings;
    const auto put = [&](Cell cell, Tile tile) {
        const auto crossing = std::ranges::find(crossings, cell);
        if (tile == Tile::snake && crossing != crossings.end() && grid[cell] == Tile::snake) {
            crossings.erase(crossing);
            return;
        }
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
    for (const Item& item : state.items) {
        put(item.cell, Tile::item);
    }
    return fits && crossings.empty() ? std::optional(grid) : std::nullopt;
}

}  // namespace

std::optional<std::string> broken_invariant(const State& state) {
    const auto tiles = state.grid.tiles();
    const auto connected = [&state](const Snake& snake) { return is_connected(state, snake); };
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
    const bool finished = std::ranges::none_of(state.snakes, &Snake::alive) ||
                          time_left(state) == std::chrono::microseconds{0};
    if (!state.contest && state.phase != Phase::won && finished != (state.phase == Phase::over)) {
        return "the phase disagrees with who is alive";
    }
    if (!has_ended(state.phase) && std::ssize(state.food) < food_quota(state) &&
        std::ranges::count(tiles, Tile::free) > 0) {
        return "food is missing although a cell is free";
    }
    return std::nullopt;
}

}  // namespace snake
