#include <algorithm>
#include <string>

#include "core/food.hpp"
#include "snake/state.hpp"

namespace snake {
namespace {

using std::to_string;

struct Start {
    Cell head;
    Direction heading = Direction::right;
};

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
    if (setup.seats > rules.board.height) {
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
        const Cell cell = behind_head(distance);
        if (grid[cell] != Tile::free) {
            throw SetupError("a snake would start on the taken cell " + describe(cell));
        }
        grid[cell] = Tile::snake;
        snake.body.push_back({cell, start.heading});
    }
    return snake;
}

void build_walls(Grid& grid, const std::vector<Cell>& walls) {
    for (const Cell wall : walls) {
        if (!grid.size().contains(wall)) {
            throw SetupError("the wall at " + describe(wall) + " is off the " +
                             describe(grid.size()) + " board");
        }
        grid[wall] = Tile::wall;
    }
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
            const auto next = grid.neighbour(cell, direction);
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
    State state{.rules = setup.rules,
                .grid = Grid(setup.rules.board, setup.rules.edges),
                .seed = setup.seed};
    build_walls(state.grid, setup.walls);
    for (int seat = 0; seat < setup.seats; ++seat) {
        state.snakes.push_back(lay_snake(state.grid, start_of(seat, setup), setup.rules.length));
    }
    if (!setup.walls.empty()) {
        seal_unreachable_cells(state.grid);
    }
    state.open_cells = static_cast<int>(std::ranges::count_if(state.grid.tiles(), is_open));
    replenish_food(state);
    if (state.food.empty()) {
        throw SetupError("the snakes leave no cell for food");
    }
    return state;
}

}  // namespace snake
