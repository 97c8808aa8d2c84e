#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <limits>

#include <fmt/ranges.h>

#include "app/commands/commands.hpp"
#include "app/log.hpp"
#include "bots/bot_seats.hpp"
#include "formats/input_error.hpp"
#include "formats/state_line.hpp"
#include "match/round_kinds.hpp"
#include "platform/system.hpp"
#include "programs/program.hpp"
#include "snake/contest.hpp"
#include "storage/files.hpp"

// `snake simulate`, played by bots.

namespace snake::app {
namespace {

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
        rules.versus == Versus::none || match::is_co_op(rules)) {
        const std::int64_t cells = rules.board.area();
        limits = {std::max(least, cells * cells) + rules.steps_to_last,
                  laps_without_food * cells + rules.steps_to_last};
    }
    limits.steps = command.max_steps.value_or(limits.steps);
    return limits;
}

/// Plays the command's games, on any seeds, with one process for each program.
class BotGames {
public:
    explicit BotGames(const BotGamesCommand& command) : command_(command) {
        std::error_code error;
        if (command.replays_folder) {
            create_directories(*command.replays_folder, error);
        }
        if (error) {
            throw formats::InputError("--save-replays: cannot make the folder {}: {}",
                                      formats::to_utf8(command.replays_folder.value_or("")),
                                      error.message());
        }
    }

    template <typename OnState>
    State play(const Setup& setup, OnState on_state) {
        State state = initial_state(setup);
        state.phase = Phase::playing;
        bots::BotSeats bots(setup, programs_.bots());
        Recording recording(setup);
        on_state(state);
        std::int64_t last_meal = 0;
        while (!has_ended(state.phase) && state.steps < limits_.steps &&
               state.steps - last_meal < limits_.steps_without_food) {
            const Turns turns = bots.turns(state);
            if (command_.replays_folder && recording.steps() < formats::max_replay_steps) {
                recording.append(turns);
            }
            if (happened(take_step(state, turns), EventKind::ate)) {
                last_meal = state.steps;
            }
            on_state(state);
        }
        bots.show(state);
        if (command_.replays_folder) {
            if (recording.steps() < state.steps) {
                report(fmt::format("the replay of seed {} holds only its first {} steps",
                                   setup.seed, recording.steps()));
            }
            save(std::move(recording), *command_.replays_folder);
        }
        return state;
    }

private:
    static void save(Recording recording, const std::filesystem::path& folder) {
        const auto file = storage::unused_path(
            folder, fmt::format("game-{}", recording.setup().seed), formats::replay_extension);
        storage::write_atomically(file, formats::write_replay({.recording = std::move(recording),
                                                               .assisted = true,
                                                               .date = platform::date_now()}));
    }

    const BotGamesCommand& command_;
    StepLimits limits_ = step_limits(command_);
    programs::Programs programs_{command_.programs, command_.answer_limit, report};
};

std::string game_line(std::uint64_t seed, const State& end) {
    const auto seat = winner(end);
    std::vector<int> scores(end.snakes.size());
    std::ranges::transform(end.snakes, scores.begin(), &Snake::score);
    return fmt::format(R"({{"seed":{},"phase":"{}","steps":{},"winner":{},"scores":[{}]}})", seed,
                       formats::phase_names[end.phase], end.steps,
                       seat ? std::to_string(*seat) : "null", fmt::join(scores, ","));
}

/// To the further end of Wilson's 95% interval, which unlike the usual formula is not 0 when all
/// games or none were won.
double margin_of_error(double rate, int games) {
    constexpr double z = 1.96;
    const double pull = z * z / games;
    const double centre = (rate + pull / 2) / (1 + pull);
    const double half_width = std::sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
    return std::abs(centre - rate) + half_width;
}

class SeriesResults {
public:
    void add(const State& end) {
        ++games_;
        steps_ += end.steps;
        for (int seat = 0; seat < std::ssize(end.snakes); ++seat) {
            wins_.at(seat) += is_winner(end, seat) ? 1 : 0;
            points_.at(seat) += end.snakes[seat].score;
        }
        if (!winner(end)) {
            ++(has_ended(end.phase) ? without_winner_ : stopped_);
        }
    }

    std::string summary(const BotGamesCommand& command) const {
        constexpr double microseconds_a_tick = 1e6 / CLOCKS_PER_SEC;
        // Our own processor time would leave a program's thinking out.
        const double microseconds =
            command.programs.empty()
                ? static_cast<double>(std::clock() - start_) * microseconds_a_tick
                : static_cast<double>((read_clock() - began_).count());
        const auto steps = static_cast<double>(steps_);
        std::string text;
        auto program = command.programs.begin();
        for (std::size_t seat = 0;
             const formats::Player& player : formats::players_of(command.setup)) {
            const std::string name = player == formats::Player(formats::BotKind::program)
                                         ? std::string(programs::command_prefix) + *program++
                                         : formats::label_of(player);
            text += seat_line(seat++, formats::one_line(name));
        }
        return text + fmt::format(
                          "no winner: {}\nstopped early: {}\nmean steps: {:.1f}\n"
                          "time a step: {:.1f} us\n",
                          without_winner_, stopped_, steps / games_, microseconds / steps);
    }

private:
    std::string seat_line(std::size_t seat, std::string_view name) const {
        const double rate = static_cast<double>(wins_.at(seat)) / games_;
        return fmt::format("seat {} ({}): won {} of {}, {:.1f}% ± {:.1f}%, mean score {:.1f}\n",
                           seat, name, wins_.at(seat), games_, 100 * rate,
                           100 * margin_of_error(rate, games_),
                           static_cast<double>(points_.at(seat)) / games_);
    }

    std::clock_t start_ = std::clock();
    Time began_ = read_clock();
    std::array<int, max_seats> wins_{};
    std::array<std::int64_t, max_seats> points_{};
    int games_ = 0;
    int without_winner_ = 0;
    int stopped_ = 0;
    std::int64_t steps_ = 0;
};

void play_series(const BotGamesCommand& command, int games, std::ostream& output,
                 std::ostream& notes) {
    constexpr int reports = 10;
    BotGames player(command);
    Setup setup = command.setup;
    SeriesResults results;
    for (int game = 1; game <= games; ++game, ++setup.seed) {
        const State end = player.play(setup, [](const State&) {});
        print_line(output, game_line(setup.seed, end));
        results.add(end);
        if (game * reports / games != (game - 1) * reports / games) {
            notes << fmt::format("played {} of {}\n", game, games);
        }
    }
    notes << results.summary(command);
}

}  // namespace

void play_bot_games(const BotGamesCommand& command, std::ostream& output, std::ostream& notes) {
    if (command.games) {
        play_series(command, *command.games, output, notes);
        return;
    }
    const State end = BotGames(command).play(command.setup, [&output](const State& state) {
        print_line(output, formats::state_line(state));
    });
    if (!has_ended(end.phase)) {
        notes << fmt::format("stopped early, at step {}\n", end.steps);
    }
}

}  // namespace snake::app
