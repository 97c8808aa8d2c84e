#include <algorithm>
#include <string>
#include <utility>

#include "core/food.hpp"
#include "core/rule.hpp"

namespace snake {
namespace {

using std::to_string;

std::string describe(BoardSize size) {
    return to_string(size.width) + "x" + to_string(size.height);
}

std::string describe(Cell cell) {
    return "(" + to_string(cell.x) + ", " + to_string(cell.y) + ")";
}

void require_range(const std::string& what, int value, int least, int most) {
    if (value < least || value > most) {
        throw SetupError(what + " must be " + to_string(least) + " to " + to_string(most) +
                         ", not " + to_string(value));
    }
}

void validate(const Setup& setup) {
    const Rules& rules = setup.rules;
    if (setup.version != rules_version) {
        throw SetupError("the round needs version " + to_string(setup.version) +
                         " of the rules, and this game has version " + to_string(rules_version));
    }
    require_range("the board's width", rules.board.width, min_board_side, max_board_side);
    require_range("the board's height", rules.board.height, min_board_side, max_board_side);
    require_range("the snake's length", rules.length, 1, max_board_side);
    require_range("the step in ms", rules.step_ms, min_step_ms, max_step_ms);
    require_range("the number of foods", rules.food, 1, max_food);
    require_range("the number of snakes", setup.seats, 1, max_seats);
    require_range("the food target", rules.target, 0, max_food);
    if (!setup.starts.empty() && setup.seats > std::ssize(setup.starts)) {
        throw SetupError(to_string(setup.seats) + " snakes need a start each, and the level has " +
                         to_string(setup.starts.size()));
    }
    if (setup.starts.empty() && setup.seats > rules.board.height) {
        throw SetupError(to_string(setup.seats) + " snakes need a row each, and the board is " +
                         describe(rules.board));
    }
}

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
std::vector<Snake> lay_snakes_at_starts(Grid& grid, const Setup& setup) {
    std::vector<Snake> snakes;
    for (int seat = 0; seat < setup.seats; ++seat) {
        const Start start = setup.starts[seat];
        require_on_board(grid, "the start", start.head);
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

std::vector<Snake> lay_snakes(Grid& grid, const Setup& setup) {
    if (!setup.starts.empty()) {
        return lay_snakes_at_starts(grid, setup);
    }
    std::vector<Snake> snakes(setup.seats);
    for (int seat = 0; seat < setup.seats; ++seat) {
        snakes[seat] = lay_snake(grid, start_of(seat, setup), setup.rules.length);
    }
    return snakes;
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

}  // namespace

State initial_state(const Setup& setup) {
    validate(setup);
    State state{.rules = setup.rules, .grid = build_grid(setup), .seed = setup.seed};
    state.snakes = lay_snakes(state.grid, setup);
    if (!setup.walls.empty() || !setup.warps.empty()) {
        seal_unreachable_cells(state.grid);
    }
    state.open_cells = static_cast<int>(std::ranges::count_if(state.grid.tiles(), is_open));
    replenish_food(state);
    if (state.food.empty()) {
        throw SetupError("the snakes leave no cell for food");
    }
    for_each_rule(state, [&state](const Rule& rule) { rule.start(state); });
    return state;
}

}  // namespace snake
