#include <benchmark/benchmark.h>

#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/moves.hpp"
#include "ui/board/board_view.hpp"

namespace snake {
namespace {

constexpr int side = 40;
constexpr int frames_per_step = 6;

/// Follows a route over the whole board until it is 1,550 cells long; no food comes after that.
State nearly_full_board() {
    State state = initial_state({{.board = {side, side}, .length = 1, .food = 50}});
    state.phase = Phase::playing;
    while (state.snakes[0].length() < 1500 || !state.food.empty()) {
        state.rules.food = state.snakes[0].length() < 1500 ? 50 : 0;
        step(state, {{test::tour_direction(state.steps, side)}});
    }
    return state;
}

/// Builds and paints one frame. At 60 a second there are 16.7 ms for it.
void frame_with_a_nearly_full_board(benchmark::State& run) {
    test::Stage stage;
    stage.viewport = {{static_cast<int>(run.range(0)), static_cast<int>(run.range(1))}};
    State state = nearly_full_board();
    State previous = state;
    int frame = 0;
    std::vector<double> milliseconds;
    for ([[maybe_unused]] auto iteration : run) {
        const auto start = std::chrono::steady_clock::now();
        if (frame++ % frames_per_step == 0) {
            previous = state;
            step(state, {{test::tour_direction(state.steps, side)}});
        }
        const float progress = static_cast<float>((frame - 1) % frames_per_step) / frames_per_step;
        stage.paint([&](ui::Canvas& canvas) {
            const auto layout = ui::BoardLayout::fit({side, side}, canvas.bounds(), canvas.px(10));
            ui::draw_board(canvas, {previous, state, progress}, layout);
        });
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
    }
    run.counters["length"] = state.snakes[0].length();
    run.counters["worst_ms"] = *std::max_element(milliseconds.begin() + 1, milliseconds.end());
}

}  // namespace
}  // namespace snake

BENCHMARK(snake::frame_with_a_nearly_full_board)
    ->Args({920, 720})
    ->Args({1920, 1080})
    ->Args({3840, 2160})
    ->Iterations(600)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
