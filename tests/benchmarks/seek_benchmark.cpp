// The cost of moving about in a round of 50,000 steps. The arguments are the board's side and the
// number of foods; `worst_ms` is the slowest single move, in processor time.

#include <algorithm>
#include <ctime>

#include <benchmark/benchmark.h>

#include "match/playhead.hpp"
#include "support/moves.hpp"

namespace snake {
namespace {

constexpr int steps = 50'000;

Recording long_round(const benchmark::State& timer) {
    const auto side = static_cast<int>(timer.range(0));
    Recording recording(
        {.rules = {.board = {side, side}, .length = 1, .food = static_cast<int>(timer.range(1))}});
    while (recording.steps() < steps) {
        recording.append({{test::tour_direction(recording.steps(), side)}});
    }
    return recording;
}

/// `place` gives the position of the n-th move, from the round's length.
template <typename Place>
void time_moves(benchmark::State& timer, Place place) {
    match::Playhead playhead(long_round(timer));
    if (playhead.last_state().steps != steps) {
        timer.SkipWithError("the round ended early");
    }
    std::clock_t worst = 0;
    std::int64_t moves = 0;
    while (timer.KeepRunning()) {
        const std::clock_t start = std::clock();
        playhead.seek(place(++moves, playhead.last_state().elapsed));
        worst = std::max(worst, std::clock() - start);
    }
    timer.counters["worst_ms"] = 1000 * static_cast<double>(worst) / CLOCKS_PER_SEC;
}

void seek_anywhere(benchmark::State& timer) {
    time_moves(timer,
               [](std::int64_t move, Duration end) { return end * (move * 618 % 997) / 996; });
}

void rewind_a_frame(benchmark::State& timer) {
    time_moves(timer, [](std::int64_t move, Duration end) {
        return end - std::chrono::milliseconds(50) * move % end;
    });
}

void open_playhead(benchmark::State& timer) {
    const Recording recording = long_round(timer);
    while (timer.KeepRunning()) {
        benchmark::DoNotOptimize(match::Playhead(recording));
    }
}

void boards(benchmark::internal::Benchmark* run) {
    run->Args({30, 1})->Args({max_board_side, 1})->Args({max_board_side, max_food});
    run->ArgNames({"side", "food"})->Unit(benchmark::kMillisecond);
}

}  // namespace
}  // namespace snake

int main(int argc, char** argv) {
    using benchmark::RegisterBenchmark;
    RegisterBenchmark("seek_anywhere", snake::seek_anywhere)->Apply(snake::boards)->Iterations(300);
    RegisterBenchmark("rewind_a_frame", snake::rewind_a_frame)
        ->Apply(snake::boards)
        ->Iterations(3000);
    RegisterBenchmark("open_playhead", snake::open_playhead)->Apply(snake::boards);
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    benchmark::RunSpecifiedBenchmarks();
}
