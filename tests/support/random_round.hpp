#pragma once

#include <algorithm>
#include <cstdint>
#include <random>

#include "snake/recording.hpp"

namespace snake::test {

/// Each mode is on one time in `one_in`, unless it clashes with one that is on already.
inline Modes random_modes(std::mt19937_64& random, unsigned one_in) {
    Modes modes;
    const std::size_t first = random() % all_modes.size();
    for (std::size_t count = 0; count < all_modes.size(); ++count) {
        const Mode mode = all_modes[(first + count) % all_modes.size()];
        modes.set(mode, random() % one_in == 0);
        if (clash_in(modes)) {
            modes.set(mode, false);
        }
    }
    return modes;
}

/// Makes some matches co-op, and gives others teams and a head start.
inline void add_allies(Setup& setup, std::mt19937_64& random) {
    Rules& rules = setup.rules;
    if (rules.versus == Versus::none || random() % 2 == 0) {
        return;
    }
    if (setup.seats <= max_co_op_seats && !rules.modes.has(Mode::zen) && random() % 2 == 0) {
        rules.versus = Versus::co_op;
        rules.lives = static_cast<int>(1 + random() % 9);
        return;
    }
    const int teams = static_cast<int>(2 + random() % (max_teams - 1));
    for (int seat = 0; seat < setup.seats; ++seat) {
        setup.teams.push_back(1 + seat % teams);
        setup.colours.push_back(max_seats - 1 - seat);
    }
    if (rules.versus == Versus::last_alive) {
        setup.head_start = {3, rules.bouts - 1, std::vector(setup.seats, 0), setup.teams};
    }
}

/// A playable setup in which every field varies. Its walls are in no order and may repeat.
inline Setup random_setup(std::mt19937_64& random) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    Setup setup{.rules = {.board = {12 + below(24), 8 + below(18)},
                          .edges = below(2) == 0 ? Edges::wrap : Edges::walls,
                          .length = 1 + below(3),
                          .heading = directions[below(4)],
                          .step_ms = min_step_ms + below(max_step_ms - min_step_ms + 1),
                          .rising_speed = below(2) == 0,
                          .food = 1 + below(4),
                          .mixed_fruit = below(2) == 0},
                .seed = random(),
                .seats = below(2) == 0 ? 1 : 1 + below(max_seats)};
    setup.rules.modes = random_modes(random, 8);
    setup.rules.target = below(2) * below(90);
    if (setup.seats > 1) {
        setup.rules.versus = static_cast<Versus>(below(3));
        setup.rules.bouts = 1 + below(3);
        setup.rules.seconds = 1 + below(99);
        setup.players.assign(setup.seats, "Ёж; \"2\"");
        add_allies(setup, random);
    }
    setup.level_name = setup.challenge = below(2) == 0 ? "" : "Ёж \"2\"";
    Setup with_no_mode = setup;
    with_no_mode.rules.modes = {};
    const State plain = initial_state(with_no_mode);
    if (below(2) == 0) {
        for (const Snake& snake : plain.snakes) {
            setup.starts.push_back({snake.head(), snake.heading});
        }
    }
    Grid grid = plain.grid;
    for (int tries = below(4); tries > 0; --tries) {
        const Cell cell = grid.cell_at(below(grid.size().area()));
        if (grid[cell] == Tile::free) {
            grid[cell] = Tile::warp;
            setup.warps.push_back(
                {cell, below(2) == 0 ? std::nullopt
                                     : std::optional(grid.cell_at(below(grid.size().area())))});
        }
    }
    for (int tries = below(20); tries > 0; --tries) {
        const Cell cell = grid.cell_at(below(grid.size().area()));
        if (grid[cell] == Tile::free) {
            setup.walls.push_back(cell);
        }
    }
    return setup;
}

/// A small level with any goal, and any things placed anywhere. Many cannot be played.
inline Setup random_level(std::mt19937_64& random) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    Setup setup{.rules = {.board = {6 + below(8), 5 + below(6)},
                          .edges = below(2) == 0 ? Edges::wrap : Edges::walls,
                          .food = below(3),
                          .goal = static_cast<Goal>(below(6))},
                .seed = random(),
                .starts = {{{2, 2}, Direction::right}},
                .level_name = "Any"};
    Rules& rules = setup.rules;
    rules.steps_to_last = rules.goal == Goal::survive ? 1 + below(300) : 0;
    rules.modes = below(2) == 0 ? Modes{} : random_modes(random, 10);
    if (rules.goal == Goal::outlast) {
        setup.seats = 2;
        setup.players = {"keys", "easy"};
    }
    const auto any_cell = [&] { return Cell{below(rules.board.width), below(rules.board.height)}; };
    for (int left = 3 + below(12); left > 0; --left) {
        Placed placed{static_cast<Placed::Kind>(below(11)), any_cell()};
        if (placed.kind == Placed::Kind::exit || placed.kind == Placed::Kind::room) {
            placed.kind = rules.goal == Goal::fill ? Placed::Kind::room : Placed::Kind::exit;
            placed.kind = rules.goal == Goal::fill || rules.goal == Goal::exit ? placed.kind
                                                                               : Placed::Kind::food;
        }
        if (placed.kind == Placed::Kind::food) {
            placed.number = below(2) * left;
        } else if (placed.kind == Placed::Kind::key || placed.kind == Placed::Kind::door) {
            placed.number = 1;
        } else if (placed.kind == Placed::Kind::arrow) {
            placed.direction = directions[below(4)];
        }
        setup.placed.push_back(placed);
    }
    std::ranges::sort(setup.placed);
    return setup;
}

/// Up to `steps` steps by players who turn and boost at random, but dodge what is just ahead.
inline Recording random_round(const Setup& setup, std::int64_t steps, std::mt19937_64& random) {
    Recording recording(setup);
    State state = initial_state(setup);
    state.phase = Phase::playing;
    bool boost = false;
    while (state.steps < steps && !has_ended(state.phase)) {
        boost = boost != (random() % 12 == 0);
        Turns turns{.boost = boost};
        for (int seat = 0; seat < setup.seats; ++seat) {
            const Snake& snake = state.snakes[seat];
            const auto is_clear = [&](Direction way) {
                const auto cell = state.grid.neighbour(snake.head(), way);
                return cell && (state.grid[*cell] == Tile::free || state.grid[*cell] == Tile::food);
            };
            if (!is_clear(snake.heading) || random() % 8 == 0) {
                const Direction side =
                    random() % 2 == 0 ? clockwise(snake.heading) : anticlockwise(snake.heading);
                turns.by_seat[seat] = is_clear(side) ? side : opposite(side);
            }
        }
        recording.append(turns);
        step(state, turns);
    }
    return recording;
}

}  // namespace snake::test
