// The cost of `step`: along one route over a 256x256 board, and in each mode on the classic one.

#include <string>
#include <vector>

#include <benchmark/benchmark.h>

#include "bots/bot.hpp"
#include "formats/names.hpp"
#include "snake/recording.hpp"
#include "support/invariants.hpp"
#include "support/moves.hpp"

namespace snake {
namespace {

constexpr int side = max_board_side;

/// Snakes of one length, evenly spaced along the tour, each at the start of a row. No food.
State touring_snakes(int seats, int length) {
    State state{.rules = {.board = {side, side}, .food = 0},
                .phase = Phase::playing,
                .grid = Grid({side, side}, Edges::wrap),
                .open_cells = side * side};
    for (int seat = 0; seat < seats; ++seat) {
        Snake snake{.heading = Direction::down};
        Cell cell{0, seat * side / seats};
        cell.x = (side - cell.y) % side;
        for (int behind = 1; behind <= length; ++behind) {
            const Direction entered = test::tour_direction(side * side - behind, side);
            snake.body.push_back({cell, entered});
            state.grid[cell] = Tile::snake;
            cell = *state.grid.neighbour(cell, opposite(entered));
        }
        state.snakes.push_back(snake);
    }
    return state;
}

std::array<Turns, directions.size()> everyone_turning_each_way() {
    std::array<Turns, directions.size()> turns;
    for (const Direction direction : directions) {
        turns[static_cast<std::size_t>(direction)].by_seat.fill(direction);
    }
    return turns;
}

/// Times `step`, with `prepare` called before each, and refuses the figure if a snake died.
template <typename Prepare>
void time_tour(benchmark::State& timer, State& state, Prepare prepare) {
    const auto turns = everyone_turning_each_way();
    while (timer.KeepRunningBatch(side)) {
        for (int column = 0; column < side; ++column) {
            const Direction direction = test::tour_direction(column, side);
            prepare(direction);
            benchmark::DoNotOptimize(step(state, turns[static_cast<std::size_t>(direction)]));
        }
    }
    timer.SetItemsProcessed(timer.iterations());
    for (const Snake& snake : state.snakes) {
        if (!snake.alive || broken_invariant(state)) {
            timer.SkipWithError("the round went wrong");
        }
    }
}

void plain_step(benchmark::State& timer) {
    State state =
        touring_snakes(static_cast<int>(timer.range(0)), static_cast<int>(timer.range(1)));
    time_tour(timer, state, [](Direction) {});
}

/// Undoes the last meal's growth, and moves the food to just ahead of the snake.
void serve_food(State& state, int length, Direction direction) {
    Snake& snake = state.snakes.front();
    if (snake.length() > length) {
        state.grid[snake.body.back().cell] = Tile::free;
        snake.body.pop_back();
        snake.score = 0;
        state.grid[state.food.front().cell] = Tile::free;
    }
    const Cell ahead = *state.grid.neighbour(snake.head(), direction);
    state.food = {Food{ahead}};
    state.grid[ahead] = Tile::food;
}

/// A step that eats also places food, which scans the board if the first choice is taken.
void eating_step(benchmark::State& timer) {
    const auto length = static_cast<int>(timer.range(0));
    State state = touring_snakes(1, length);
    state.rules.food = 1;
    time_tour(timer, state, [&](Direction direction) { serve_food(state, length, direction); });
}

struct PlayedRound {
    State first;
    std::vector<Turns> turns;
};

PlayedRound played_by_normal(Mode mode, std::uint64_t seed) {
    constexpr int most_steps = 3000;
    PlayedRound round{initial_state({.rules = {.modes = {mode}}, .seed = seed})};
    round.first.phase = Phase::playing;
    const auto bot = bots::make_bot(bots::BotKind::normal);
    for (State state = round.first; state.phase == Phase::playing && state.steps < most_steps;) {
        step(state, round.turns.emplace_back(Turns{{bot->steer(state, 0)}}));
    }
    return round;
}

/// Ten whole rounds, meals and all. Only their replay is timed.
void mode_step(benchmark::State& timer, Mode mode) {
    std::vector<PlayedRound> rounds;
    std::int64_t steps = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        steps += std::ssize(rounds.emplace_back(played_by_normal(mode, seed)).turns);
    }
    while (timer.KeepRunningBatch(steps)) {
        for (const PlayedRound& round : rounds) {
            State state = round.first;
            for (const Turns& turns : round.turns) {
                benchmark::DoNotOptimize(take_step(state, turns));
            }
        }
    }
}

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
    benchmark::RegisterBenchmark("step", snake::plain_step)
        ->ArgNames({"snakes", "length"})
        ->Args({1, 3})
        ->Args({1, 60'000})
        ->Args({8, 3})
        ->Args({8, 7'500});
    benchmark::RegisterBenchmark("eating_step", snake::eating_step)
        ->ArgName("length")
        ->Arg(3)
        ->Arg(60'000);
    for (const snake::Mode mode : snake::all_modes) {
        const std::string name = std::string("mode_step/").append(snake::formats::mode_names[mode]);
        benchmark::RegisterBenchmark(name.c_str(), snake::mode_step, mode);
    }
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
