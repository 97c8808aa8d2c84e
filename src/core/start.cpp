#include "core/start.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/food.hpp"
#include "core/more_starts.hpp"
#include "core/rule.hpp"
#include "core/validate.hpp"

namespace snake {
namespace {

using std::to_string;

/// Rivals get a row each and face alternate ways, so a half turn of the board swaps an even number
/// of them in pairs.
Start start_of(int seat, const Setup& setup) {
    const auto [width, height] = setup.rules.board;
    if (setup.seats == 1) {
        return {{width / 2, height / 2}, setup.rules.heading};
    }
    const int twin = setup.seats - 1 - seat;
    const int from_edge = (2 * std::min(seat, twin) + 1) * height / (2 * setup.seats);
    const int row = seat <= twin ? from_edge : height - 1 - from_edge;
    return seat % 2 == 0 ? Start{{width / 4, row}, Direction::right}
                         : Start{{width - 1 - width / 4, row}, Direction::left};
}

void require_on_board(const Grid& grid, const std::string& what, Cell cell) {
    if (!grid.size().contains(cell)) {
        throw SetupError(what + " at " + describe(cell) + " is off the " + describe(grid.size()) +
                         " board");
    }
}

void lay_segment(Grid& grid, Snake& snake, Cell cell) {
    if (grid[cell] != Tile::free) {
        throw SetupError("a snake would start on the taken cell " + describe(cell));
    }
    grid[cell] = Tile::snake;
    snake.body.push_back({cell, snake.heading});
}

Snake lay_snake(Grid& grid, Start start, int length) {
    const auto behind_head = [&start](int distance) {
        return shifted(start.head, opposite(start.heading), distance);
    };
    while (!grid.size().contains(behind_head(length - 1))) {
        start.head = shifted(start.head, start.heading);
        if (!grid.size().contains(start.head)) {
            throw SetupError("a snake of length " + to_string(length) +
                             " is longer than its row on a " + describe(grid.size()) + " board");
        }
    }
    Snake snake{.heading = start.heading};
    for (int distance = 0; distance < length; ++distance) {
        lay_segment(grid, snake, behind_head(distance));
    }
    return snake;
}

/// A level's heads stay where it puts them, so the bodies are as long as fits behind them all.
std::vector<Snake> lay_snakes_at(const std::vector<Start>& starts, Grid& grid, const Setup& setup) {
    std::vector<Snake> snakes;
    for (int seat = 0; seat < setup.seats; ++seat) {
        const Start start = starts[seat];
        lay_segment(grid, snakes.emplace_back(Snake{.heading = start.heading}), start.head);
    }
    for (int length = 1; length < setup.rules.length; ++length) {
        std::vector<Cell> next;
        for (const Snake& snake : snakes) {
            const auto cell = grid.neighbour(snake.body.back().cell, opposite(snake.heading));
            if (!cell || grid[*cell] != Tile::free || std::ranges::count(next, *cell) > 0) {
                return snakes;
            }
            next.push_back(*cell);
        }
        for (std::size_t seat = 0; seat < snakes.size(); ++seat) {
            lay_segment(grid, snakes[seat], next[seat]);
        }
    }
    return snakes;
}

void seal_unreachable_cells(Grid& grid) {
    for (const Cell cell : grid.find_all(Tile::free)) {
        grid[cell] = Tile::sealed;
    }
    std::vector<Cell> frontier = grid.find_all(Tile::snake);
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction direction : directions) {
            const auto next = grid.destination(cell, direction);
            if (next && grid[*next] == Tile::sealed) {
                grid[*next] = Tile::free;
                frontier.push_back(*next);
            }
        }
    }
}

/// The level's own, and for any further seats more that lie in the same rooms.
std::vector<Start> starts_for_all(Grid grid, const Setup& setup) {
    std::vector<Start> starts = setup.starts;
    if (starts.empty()) {
        Grid alone = grid;
        const Snake lone = lay_snake(alone, start_of(0, {setup.rules}), setup.rules.length);
        starts.push_back({lone.head(), lone.heading});
    }
    starts.resize(std::min<std::size_t>(starts.size(), setup.seats));
    for (const Start start : starts) {
        require_on_board(grid, "the start", start.head);
        grid[start.head] = Tile::snake;
    }
    if (std::ssize(starts) < setup.seats) {
        seal_unreachable_cells(grid);
        starts = with_more_starts(std::move(starts), grid, setup.seats);
    }
    if (std::ssize(starts) < setup.seats) {
        throw SetupError("the level has no room for " + to_string(setup.seats) + " snakes");
    }
    return starts;
}

std::vector<Snake> lay_snakes_in_rows(Grid& grid, const Setup& setup) {
    std::vector<Snake> snakes(setup.seats);
    for (int seat = 0; seat < setup.seats; ++seat) {
        snakes[seat] = lay_snake(grid, start_of(seat, setup), setup.rules.length);
    }
    return snakes;
}

bool rows_are_clear(const Grid& grid, const Setup& setup) {
    Grid bare(grid.size(), grid.edges());
    lay_snakes_in_rows(bare, setup);
    return std::ranges::all_of(bare.find_all(Tile::snake),
                               [&grid](Cell cell) { return grid[cell] == Tile::free; });
}

std::vector<Snake> lay_snakes(Grid& grid, const Setup& setup) {
    if (setup.starts.empty() && (setup.seats == 1 || rows_are_clear(grid, setup))) {
        return lay_snakes_in_rows(grid, setup);
    }
    return lay_snakes_at(starts_for_all(grid, setup), grid, setup);
}

Grid build_grid(const Setup& setup) {
    Grid grid(setup.rules.board, setup.rules.edges);
    for (const Cell wall : setup.walls) {
        require_on_board(grid, "the wall", wall);
        grid[wall] = Tile::wall;
    }
    for (const Warp& warp : setup.warps) {
        require_on_board(grid, "the warp", warp.entry);
        require_on_board(grid, "the warp's exit", warp.exit.value_or(warp.entry));
        if (std::exchange(grid[warp.entry], Tile::warp) != Tile::free) {
            throw SetupError("a warp would lie on the taken cell " + describe(warp.entry));
        }
    }
    grid.set_warps(setup.warps);
    return grid;
}

}  // namespace

void furnish_board(State& state) {
    state.open_cells = static_cast<int>(std::ranges::count_if(state.grid.tiles(), is_open));
    replenish_food(state);
    for_each_rule(state, [&state](const Rule& rule) { rule.start(state); });
}

State initial_state(const Setup& setup) {
    validate(setup);
    State state{.rules = setup.rules, .grid = build_grid(setup), .seed = setup.seed};
    state.snakes = lay_snakes(state.grid, setup);
    if (!setup.walls.empty() || !setup.warps.empty()) {
        seal_unreachable_cells(state.grid);
    }
    if (setup.rules.versus != Versus::none) {
        state.contest = Contest{state.grid, state.snakes};
    }
    furnish_board(state);
    if (state.food.empty()) {
        throw SetupError("the snakes leave no cell for food");
    }
    return state;
}

}  // namespace snake
