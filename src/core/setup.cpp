// From a `Setup` to its first `State`: walls and warps, and where each snake starts.

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>

#include "core/board.hpp"
#include "core/placing.hpp"
#include "core/referee.hpp"
#include "core/serving.hpp"
#include "core/setup_check.hpp"
#include "core/setup_errors.hpp"
#include "snake/queries.hpp"

namespace snake {
namespace {

using std::to_string;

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
    check_placed(setup, grid);
    return grid;
}

constexpr int good_run = 5;
constexpr int good_gap = 3;

Start half_turned(BoardSize board, Start start) {
    return {half_turned(board, start.head), opposite(start.heading)};
}

/// Takes the cells that a snake there needs for its body and its first steps.
void reserve(Grid& grid, Start start) {
    for (const Direction way : {start.heading, opposite(start.heading)}) {
        Cell cell = start.head;
        for (int run = free_run(grid, {cell, way}, good_gap); run > 0; --run) {
            cell = *grid.neighbour(cell, way);
            grid[cell] = Tile::item;
        }
    }
    grid[start.head] = Tile::snake;
}

std::optional<Start> furthest_start(const Grid& grid, const std::vector<Start>& others) {
    std::optional<Start> best;
    std::tuple<int, int, int> best_merit;
    for (const Cell cell : grid.find_all(Tile::free)) {
        int gap = grid.size().area();
        for (const Start other : others) {
            gap = std::min(gap, distance(grid, cell, other.head));
        }
        for (const Direction way : directions) {
            const std::tuple merit{free_run(grid, {cell, way}, good_run),
                                   free_run(grid, {cell, opposite(way)}, good_gap), gap};
            if (!best || merit > best_merit) {
                best = {cell, way};
                best_merit = merit;
            }
        }
    }
    return best;
}

/// Adds starts until there are `count`, or no more free cells. Each mirrors the one before by a
/// half turn of the board if it can, and otherwise is as far from the others as can be with room
/// ahead.
std::vector<Start> with_more_starts(std::vector<Start> starts, const Grid& grid, int count) {
    Grid left = grid;
    for (const Start start : starts) {
        reserve(left, start);
    }
    while (std::ssize(starts) < count) {
        std::optional next = half_turned(grid.size(), starts.back());
        if (left[next->head] != Tile::free || free_run(grid, *next, good_gap) < good_gap) {
            next = furthest_start(left, starts);
        }
        if (!next) {
            break;
        }
        starts.push_back(*next);
        reserve(left, *next);
    }
    return starts;
}

/// Rivals get a row each and face alternate ways, so a half turn of the board swaps an even number
/// of them in pairs.
Start default_start(int seat, const Setup& setup) {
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
        const Snake lone = lay_snake(alone, default_start(0, {setup.rules}), setup.rules.length);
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
        snakes[seat] = lay_snake(grid, default_start(seat, setup), setup.rules.length);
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

/// A body ends short of what the setup places.
std::vector<Snake> lay_snakes_round_places(Grid& grid, const Setup& setup) {
    grid = with_places_kept(std::move(grid), setup);
    std::vector<Snake> snakes = lay_snakes(grid, setup);
    for (const Placed& placed : setup.placed) {
        if (!placed.is_mark()) {
            grid[placed.cell] = Tile::free;
        }
    }
    return snakes;
}

}  // namespace

std::string explain(Clash clash) {
    const auto spelling = [](Mode mode) {
        return std::string(mode_spellings[static_cast<std::size_t>(mode)]);
    };
    constexpr std::array reasons{"each decides how much food there is",
                                 "each moves the food its own way",
                                 "numbered food would leave the board out of turn"};
    return spelling(clash.one) + " and " + spelling(clash.other) +
           " cannot be played together: " + reasons[static_cast<std::size_t>(clash.reason)];
}

std::optional<Rules> find_preset(std::string_view name) {
    for (const Preset& preset : presets) {
        if (preset.name == name) {
            return preset.rules;
        }
    }
    return std::nullopt;
}

Setup bare_maze(Setup setup) {
    Rules& rules = setup.rules;
    rules.target = 0;
    rules.goal = Goal::eat;
    rules.steps_to_last = 0;
    rules.puzzle = false;
    rules.food = std::max(rules.food, 1);
    setup.placed.clear();
    setup.seats = 1;
    setup.players.clear();
    return setup;
}

int oldest_equivalent_version(const Setup& setup) {
    // Version 2 changed only where a snake returns into a race.
    return setup.version == 2 && setup.rules.versus != Versus::score_race ? 1 : setup.version;
}

State initial_state(const Setup& setup) {
    validate(setup);
    State state{.rules = setup.rules,
                .grid = build_grid(setup),
                .seed = setup.seed,
                .version = setup.version};
    state.snakes = lay_snakes_round_places(state.grid, setup);
    if (!setup.walls.empty() || !setup.warps.empty()) {
        seal_unreachable_cells(state.grid);
    }
    for_each_rule(state, [&state](const ModeRule& rule) { rule.place_snakes(state); });
    if (setup.rules.versus != Versus::none) {
        begin_contest(state, setup);
    }
    lay_placed(state, setup);
    stock_board(state);
    require(setup.rules.food == 0 || count_servings(state) > 0,
            "the snakes leave no cell for food");
    check_goal(state);
    if (Rules& rules = state.rules;
        rules.goal == Goal::eat && rules.food == 0 && rules.target == 0) {
        rules.target = count_servings(state);
    }
    return state;
}

}  // namespace snake
