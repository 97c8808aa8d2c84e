#include "career/daily_limits.hpp"

#include <algorithm>
#include <array>

#include "bots/bot.hpp"
#include "snake/step.hpp"

namespace snake::career {
namespace {

/// Plays one round again and again. A bot always plays a round in the same way, so each run lets
/// the other bot open it, for longer than in the run before.
class DailyRuns {
public:
    explicit DailyRuns(levels::Day day) : start_(initial_state(levels::daily_setup(day))) {
        start_.phase = Phase::playing;
    }

    State casual(int run) { return play(*normal_, *easy_, run, casual_steps); }
    State careful(int run) { return play(*easy_, *normal_, run, careful_steps); }

    static constexpr int casual_steps = 600;
    static constexpr int careful_steps = 1200;

private:
    State play(bots::Bot& opener, bots::Bot& player, int run, int most_steps) const {
        constexpr int opening_steps = 15;
        const int handover = run * opening_steps;
        State state = start_;
        while (state.phase == Phase::playing && state.steps < most_steps) {
            bots::Bot& bot = state.steps < handover ? opener : player;
            take_step(state, {.by_seat = {bot.steer(state, 0)}});
        }
        return state;
    }

    State start_;
    std::unique_ptr<bots::Bot> easy_ = bots::make_bot(bots::BotKind::easy);
    std::unique_ptr<bots::Bot> normal_ = bots::make_bot(bots::BotKind::normal);
};

int in_whole_foods(int points) {
    return points - points % points_per_food;
}

}  // namespace

MedalLimits daily_limits(levels::Day day, const formats::Progress& progress) {
    constexpr int most_careful_runs = 8;
    constexpr int careful_budget = 2 * DailyRuns::careful_steps + 1;
    constexpr int least_bronze = 3 * points_per_food;
    DailyRuns runs(day);
    std::array<int, 5> casual{};
    const auto report = [&](int runs_done) {
        if (progress) {
            progress(runs_done / static_cast<double>(casual.size() + most_careful_runs));
        }
    };

    for (int run = 0; int& score : casual) {
        report(run);
        score = runs.casual(run++).snakes.front().score;
    }
    std::ranges::sort(casual);
    int best = casual.back();
    // Where the runs are short, as on a day of early crashes, there is time for more of them.
    std::int64_t steps = 0;
    for (int run = 0; run < most_careful_runs && steps < careful_budget; ++run) {
        report(static_cast<int>(casual.size()) + run);
        const State end = runs.careful(run);
        best = std::max(best, end.snakes.front().score);
        steps += end.steps;
    }

    const int bronze = std::max(in_whole_foods(casual[casual.size() / 2] / 2), least_bronze);
    const int gold = std::max(in_whole_foods(best), bronze + 2 * points_per_food);
    return {{bronze, in_whole_foods((bronze + gold) / 2), gold}};
}

}  // namespace snake::career
