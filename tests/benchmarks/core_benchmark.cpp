// The cost of `step`. Every case has the same 256x256 wrapping board and follows the same route.

#include <benchmark/benchmark.h>

#include "snake/step.hpp"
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
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
