// How the computer snakes fare in each mode: the table in docs/performance.md.

#include <fmt/format.h>

#include "bots/bot_seats.hpp"

namespace snake::bots {
namespace {

constexpr int seeds = 50;
constexpr int seeds_for_duels = 20;
constexpr int steps_alone = 2000;

State played(Rules rules, int seed, const std::vector<std::string>& players) {
    const bool is_alone = players.size() == 1;
    rules.versus = is_alone ? Versus::none : Versus::last_alive;
    const Setup setup{.rules = rules,
                      .seed = static_cast<std::uint64_t>(seed),
                      .seats = static_cast<int>(players.size()),
                      .players = players};
    State state = initial_state(setup);
    state.phase = Phase::playing;
    BotSeats bots(setup);
    while (!has_ended(state.phase) && (!is_alone || state.steps < steps_alone)) {
        step(state, bots.turns(state));
    }
    return state;
}

void print_row(std::string_view name, Modes modes) {
    Rules rules = *find_preset("garden");
    rules.modes = modes;
    int foods = 0;
    int points = 0;
    int crashes = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const State alone = played(rules, seed, {"normal"});
        foods += alone.foods_eaten;
        points += alone.snakes.front().score;
        crashes += alone.snakes.front().alive ? 0 : 1;
    }
    int wins = 0;
    int losses = 0;
    for (int seed = 1; seed <= seeds_for_duels; ++seed) {
        for (const int seat : {0, 1}) {
            std::vector<std::string> players(2, "easy");
            players[seat] = "hard";
            if (const auto victor = winner(played(rules, seed, players))) {
                ++(victor == seat ? wins : losses);
            }
        }
    }
    fmt::print("| {} | {:.1f} | {:.0f} | {} | {} | {} | {} |\n", name,
               static_cast<double>(foods) / seeds, static_cast<double>(points) / seeds, crashes,
               wins, losses, 2 * seeds_for_duels - wins - losses);
}

void print_table() {
    fmt::print("| mode | foods | points | crashes | hard won | lost | drawn |\n");
    fmt::print("|---|---|---|---|---|---|---|\n");
    print_row("none", {});
    for (const Mode mode : all_modes) {
        print_row(fmt::format("`{}`", formats::mode_names[mode]), {mode});
    }
}

}  // namespace
}  // namespace snake::bots

int main() {
    snake::bots::print_table();
}
