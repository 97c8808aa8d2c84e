#include "app/commands/bot_games.hpp"

#include <ctime>
#include <limits>

#include <fmt/format.h>

#include "app/commands/print_line.hpp"
#include "bots/bot_seats.hpp"
#include "formats/state_line.hpp"

namespace snake::app {
namespace {

/// When to give up on a game. A match always ends, but a lone snake can circle for ever, and in
/// zen it can even eat for ever.
struct Patience {
    std::int64_t steps = std::numeric_limits<std::int64_t>::max();
    std::int64_t steps_without_food = std::numeric_limits<std::int64_t>::max();
};

Patience patience_for(const BotGamesCommand& command) {
    constexpr std::int64_t least = 10'000;
    constexpr int laps_without_food = 20;
    Patience patience;
    if (command.setup.seats == 1) {
        const std::int64_t cells = command.setup.rules.board.area();
        patience = {std::max(least, cells * cells), laps_without_food * cells};
    }
    patience.steps = command.max_steps.value_or(patience.steps);
    return patience;
}

template <typename Watch>
State play_out(const Setup& setup, Patience patience, Watch watch) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    bots::BotSeats crew(setup);
    watch(state);
    std::int64_t last_meal = 0;
    while (!has_ended(state.phase) && state.steps < patience.steps &&
           state.steps - last_meal < patience.steps_without_food) {
        if (step(state, crew.turns(state)).ate.any()) {
            last_meal = state.steps;
        }
        watch(state);
    }
    return state;
}

std::string game_line(std::uint64_t seed, const State& end) {
    const auto seat = winner(end);
    return fmt::format(R"({{"seed":{},"phase":"{}","steps":{},"winner":{}}})", seed,
                       formats::phase_names[end.phase], end.steps,
                       seat ? std::to_string(*seat) : "null");
}

class Tally {
public:
    void add(const State& end) {
        ++games_;
        steps_ += end.steps;
        if (const auto seat = winner(end)) {
            ++wins_.at(*seat);
        } else {
            ++(has_ended(end.phase) ? without_winner_ : stopped_);
        }
    }

    std::string summary(std::span<const std::string> players) const {
        constexpr double microseconds_a_tick = 1e6 / CLOCKS_PER_SEC;
        const auto steps = static_cast<double>(steps_);
        std::string text;
        for (std::size_t seat = 0; seat < players.size(); ++seat) {
            text += fmt::format("seat {} ({}): won {} of {}\n", seat, players[seat], wins_.at(seat),
                                games_);
        }
        return text + fmt::format(
                          "no winner: {}\nstopped early: {}\nmean steps: {:.1f}\n"
                          "time a step: {:.1f} us\n",
                          without_winner_, stopped_, steps / games_,
                          static_cast<double>(std::clock() - start_) * microseconds_a_tick / steps);
    }

private:
    std::clock_t start_ = std::clock();
    std::array<int, max_seats> wins_{};
    int games_ = 0;
    int without_winner_ = 0;
    int stopped_ = 0;
    std::int64_t steps_ = 0;
};

void play_series(const BotGamesCommand& command, int games, std::ostream& output,
                 std::ostream& notes) {
    constexpr int reports = 10;
    Setup setup = command.setup;
    Tally tally;
    for (int game = 1; game <= games; ++game, ++setup.seed) {
        const State end = play_out(setup, patience_for(command), [](const State&) {});
        print_line(output, game_line(setup.seed, end));
        tally.add(end);
        if (game * reports / games != (game - 1) * reports / games) {
            notes << fmt::format("played {} of {}\n", game, games);
        }
    }
    notes << tally.summary(setup.players);
}

}  // namespace

void play_bot_games(const BotGamesCommand& command, std::ostream& output, std::ostream& notes) {
    if (command.games) {
        play_series(command, *command.games, output, notes);
        return;
    }
    const State end = play_out(command.setup, patience_for(command), [&output](const State& state) {
        print_line(output, formats::state_line(state));
    });
    if (!has_ended(end.phase)) {
        notes << fmt::format("stopped early, at step {}\n", end.steps);
    }
}

}  // namespace snake::app
