#include <limits>
#include <utility>

#include "app/flags/flags.hpp"
#include "match/teams.hpp"
#include "snake/state.hpp"

// The flags of `snake simulate` and `snake solve`.

namespace snake::app {
namespace {

using formats::InputError;

constexpr int max_games = 1'000'000;
constexpr int max_solver_seconds = 86'400;
constexpr std::size_t max_solver_mebibytes = 65'536;

/// One bot plays the level as a person would. Several play a match in its maze.
Setup seated_with_bots(const TypedFlags& flags, const std::vector<formats::BotKind>& bots) {
    if (bots.size() > 1) {
        Setup setup = match_round_from(flags).setup;
        formats::seat_players(setup, {bots.begin(), bots.end()});
        setup.teams = match::dealt_into_teams(std::vector(bots.size(), 0),
                                              teams_from(flags, setup.rules.versus));
        return setup;
    }
    if (any_given(flags, match_flags())) {
        throw InputError("--match, --rounds, --seconds, --lives and --teams need two bots or more");
    }
    Setup setup = round_from(flags).setup;
    give_first_seat(setup, bots.front());
    return setup;
}

BotGamesCommand bot_games_command(const TypedFlags& flags, std::string_view names) {
    Setup setup = seated_with_bots(flags, parse_bots(names));
    initial_state(setup);
    const auto games = flags.number("--games", 1, max_games);
    if (games && setup.seed + *games - 1 < setup.seed) {
        throw InputError("--games: {} games from seed {} go past the last seed", *games,
                         setup.seed);
    }
    return {std::move(setup), games,
            flags.number<std::int64_t>("--max-steps", 1, std::numeric_limits<std::int64_t>::max())};
}

}  // namespace

Command simulate_command(const TypedFlags& flags) {
    const auto& moves = flags["--moves"];
    const auto& bots = flags["--bot"];
    if (flags.autopilot) {
        throw InputError("--autopilot is for the window; simulate takes --bot autopilot");
    }
    if (moves.has_value() == bots.has_value()) {
        throw InputError("simulate needs exactly one of --moves and --bot");
    }
    if (bots) {
        return bot_games_command(flags, *bots);
    }
    const Setup setup = round_from(flags).setup;
    if (flags["--games"] || flags["--max-steps"] || any_given(flags, match_flags())) {
        throw InputError(
            "--games, --max-steps, --match, --rounds, --seconds, --lives and --teams need --bot");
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
