#include <limits>
#include <utility>

#include "app/flags/flags.hpp"
#include "programs/program.hpp"
#include "snake/state.hpp"

// The flags of `snake simulate` and `snake solve`.

namespace snake::app {
namespace {

using formats::InputError;

constexpr int max_games = 1'000'000;
constexpr int max_answer_ms = 3'600'000;
constexpr int max_solver_seconds = 86'400;
constexpr std::size_t max_solver_mebibytes = 65'536;

BotGamesCommand bot_games_command(const TypedFlags& flags) {
    const SeatList seats = seats_from(flags);
    Setup setup = round_with(seats, flags).setup;
    initial_state(setup);
    const auto games = flags.number("--games", 1, max_games);
    if (games && setup.seed + *games - 1 < setup.seed) {
        throw InputError("--games: {} games from seed {} go past the last seed", *games,
                         setup.seed);
    }
    const auto limit = flags.number("--answer-ms", 1, max_answer_ms);
    return {
        .setup = std::move(setup),
        .games = games,
        .max_steps =
            flags.number<std::int64_t>("--max-steps", 1, std::numeric_limits<std::int64_t>::max()),
        .programs = seats.programs,
        .answer_limit = limit ? std::chrono::milliseconds(*limit) : programs::default_answer_limit,
        .replays_folder = flags.path("--save-replays")};
}

}  // namespace

Command simulate_command(const TypedFlags& flags) {
    const auto& moves = flags["--moves"];
    if (flags.autopilot) {
        throw InputError("--autopilot is for the window; simulate takes --bot autopilot");
    }
    if (moves.has_value() != flags.bots.empty()) {
        throw InputError("simulate needs exactly one of --moves and --bot");
    }
    if (!moves) {
        return bot_games_command(flags);
    }
    const Setup setup = round_from(flags).setup;
    if (flags["--games"] || flags["--max-steps"] || any_given(flags, match_flags())) {
        throw InputError(
            "--games, --max-steps, --match, --rounds, --seconds, --lives and --teams need --bot");
    }
    if (flags["--save-replays"] || flags["--answer-ms"]) {
        throw InputError("--save-replays and --answer-ms need --bot");
    }
    return SimulateCommand{setup, *moves};
}

SolveCommand solve_command(const TypedFlags& flags) {
    SolveCommand command{flags["--level"].value_or(""), round_from(flags).setup};
    if (command.setup.seats > 1) {
        throw InputError("{}: the level has a rival, whose moves the solver cannot foresee",
                         command.file);
    }
    if (const auto seconds = flags.number("--max-seconds", 1, max_solver_seconds)) {
        command.limits.time = std::chrono::seconds(*seconds);
    }
    if (const auto size = flags.number<std::size_t>("--max-memory", 1, max_solver_mebibytes)) {
        command.limits.bytes = *size * mebibyte;
    }
    return command;
}

}  // namespace snake::app
