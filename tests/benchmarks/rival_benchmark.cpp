// The cost of a step in a score race of seven computer snakes, who come back when they die.

#include <benchmark/benchmark.h>

#include "bots/bot_seats.hpp"

namespace snake::bots {
namespace {

void race_of_seven(benchmark::State& timer, BotKind kind, BoardSize board) {
    constexpr int seats = 7;
    const Setup setup{
        .rules = {.board = board, .versus = Versus::score_race, .seconds = max_race_seconds},
        .seed = 1,
        .seats = seats,
        .players = std::vector(seats, std::string(formats::bot_names[kind]))};
    State state = initial_state(setup);
    state.phase = Phase::playing;
    BotSeats bots(setup);
    for ([[maybe_unused]] const auto iteration : timer) {
        step(state, bots.turns(state));
    }
}

constexpr BoardSize classic = Rules{}.board;
constexpr BoardSize largest{max_board_side, max_board_side};

BENCHMARK_CAPTURE(race_of_seven, easy, BotKind::easy, classic)->Iterations(2000);
BENCHMARK_CAPTURE(race_of_seven, normal, BotKind::normal, classic)->Iterations(2000);
BENCHMARK_CAPTURE(race_of_seven, hard, BotKind::hard, classic)->Iterations(2000);
BENCHMARK_CAPTURE(race_of_seven, hard_256x256, BotKind::hard, largest)->Iterations(300);

}  // namespace
}  // namespace snake::bots

BENCHMARK_MAIN();
