#include <algorithm>
#include <array>
#include <ctime>
#include <limits>
#include <sstream>

#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "bots/bot_seats.hpp"
#include "formats/moves.hpp"
#include "formats/state_line.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "snake/turn_queue.hpp"

// `snake simulate`, played by typed moves or by bots.

namespace snake::app {
namespace {

void play_moves(State state, bots::BotSeats rivals, std::istream& text, std::ostream& output) {
    // Not a `Round`: its recording would grow for as long as a program keeps playing.
    state.phase = Phase::playing;
    TurnQueue queue;
    const auto print = [&] { print_line(output, formats::state_line(state)); };

    print();
    formats::MoveReader moves(text, can_finish(state));
    while (!has_ended(state.phase)) {
        const auto move = moves.next();
        if (!move) {
            return;
        }
        if (const auto* direction = std::get_if<Direction>(&*move)) {
            queue.press(*direction, state.snakes.front());
        } else {
            Turns turns = rivals.turns(state);
            turns.by_seat.front() = queue.take();
            turns.finish = std::holds_alternative<formats::FinishRound>(*move);
            take_step(state, turns);
            queue.follow(state.snakes.front());
            print();
        }
    }
}

void check_moves(const State& start, const std::string& moves) {
    std::istringstream text(moves);
    formats::MoveReader reader(text, can_finish(start));
    while (reader.next()) {
    }
}

/// When to give up on a game. A match with a winner always ends, but otherwise a snake can circle
/// for ever, and in zen it can even eat for ever.
struct StepLimits {
    std::int64_t steps = std::numeric_limits<std::int64_t>::max();
    std::int64_t steps_without_food = std::numeric_limits<std::int64_t>::max();
};

StepLimits step_limits(const BotGamesCommand& command) {
    constexpr std::int64_t least = 10'000;
    constexpr int laps_without_food = 20;
    StepLimits limits;
    if (const Rules& rules = command.setup.rules;
        rules.versus == Versus::none || rules.versus == Versus::co_op) {
        const std::int64_t cells = rules.board.area();
        limits = {std::max(least, cells * cells) + rules.steps_to_last,
                  laps_without_food * cells + rules.steps_to_last};
    }
    limits.steps = command.max_steps.value_or(limits.steps);
    return limits;
}

template <typename OnState>
State play_bot_game(const Setup& setup, StepLimits limits, OnState on_state) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    bots::BotSeats bots(setup);
    on_state(state);
    std::int64_t last_meal = 0;
    while (!has_ended(state.phase) && state.steps < limits.steps &&
           state.steps - last_meal < limits.steps_without_food) {
        if (happened(take_step(state, bots.turns(state)), EventKind::ate)) {
            last_meal = state.steps;
        }
        on_state(state);
    }
    return state;
}

std::string game_line(std::uint64_t seed, const State& end) {
    const auto seat = winner(end);
    return fmt::format(R"({{"seed":{},"phase":"{}","steps":{},"winner":{}}})", seed,
                       formats::phase_names[end.phase], end.steps,
                       seat ? std::to_string(*seat) : "null");
}

class SeriesResults {
public:
    void add(const State& end) {
        ++games_;
        steps_ += end.steps;
        if (winner(end)) {
            for (int seat = 0; seat < std::ssize(end.snakes); ++seat) {
                wins_.at(seat) += is_winner(end, seat) ? 1 : 0;
            }
        } else {
            ++(has_ended(end.phase) ? without_winner_ : stopped_);
        }
    }

    std::string summary(const Setup& setup) const {
        constexpr double microseconds_a_tick = 1e6 / CLOCKS_PER_SEC;
        const auto steps = static_cast<double>(steps_);
        std::string text;
        for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
            text += fmt::format("seat {} ({}): won {} of {}\n", seat, setup.players[seat],
                                wins_.at(seat), games_);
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
    SeriesResults results;
    for (int game = 1; game <= games; ++game, ++setup.seed) {
        const State end = play_bot_game(setup, step_limits(command), [](const State&) {});
        print_line(output, game_line(setup.seed, end));
        results.add(end);
        if (game * reports / games != (game - 1) * reports / games) {
            notes << fmt::format("played {} of {}\n", game, games);
        }
    }
    notes << results.summary(setup);
}

}  // namespace

void simulate(const SimulateCommand& command, std::istream& standard_input, std::ostream& output) {
    const State start = initial_state(command.setup);
    if (command.moves == "-") {
        play_moves(start, bots::BotSeats(command.setup), standard_input, output);
        return;
    }
    check_moves(start, command.moves);
    std::istringstream text(command.moves);
    play_moves(start, bots::BotSeats(command.setup), text, output);
}

void play_bot_games(const BotGamesCommand& command, std::ostream& output, std::ostream& notes) {
    if (command.games) {
        play_series(command, *command.games, output, notes);
        return;
    }
    const State end = play_bot_game(
        command.setup, step_limits(command),
        [&output](const State& state) { print_line(output, formats::state_line(state)); });
    if (!has_ended(end.phase)) {
        notes << fmt::format("stopped early, at step {}\n", end.steps);
    }
}

}  // namespace snake::app
