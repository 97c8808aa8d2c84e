// The time that the solver takes for each puzzle.

#include <benchmark/benchmark.h>

#include "bots/solver/solver.hpp"
#include "levels/challenges.hpp"

namespace snake::bots {
namespace {

void solve_puzzle(benchmark::State& timer) {
    const State start = initial_state(levels::puzzle_level(static_cast<int>(timer.range(0))).setup);
    for ([[maybe_unused]] const auto iteration : timer) {
        timer.counters["positions"] = static_cast<double>(solve(start).positions);
    }
}

BENCHMARK(solve_puzzle)
    ->DenseRange(1, levels::puzzle_count)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace snake::bots

BENCHMARK_MAIN();
