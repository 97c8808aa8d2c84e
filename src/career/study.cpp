#include "career/study.hpp"

#include <algorithm>

#include "career/daily_limits.hpp"
#include "career/feat_watcher.hpp"
#include "career/squares.hpp"
#include "formats/player.hpp"

namespace snake::career {

bool is_played_by_computer(const Setup& setup) {
    return std::ranges::all_of(formats::players_of(setup), [](const formats::Player& player) {
        return std::holds_alternative<formats::BotKind>(player);
    });
}

bool is_cleared(const State& state) {
    const int target = state.rules.target;
    const bool can_fill_board = state.rules.goal == Goal::eat && state.rules.food > 0;
    return state.phase == Phase::won && !state.contest && can_fill_board &&
           (target == 0 || state.foods_eaten < target ||
            state.snakes.front().length() == state.open_cells);
}

Study RoundStudier::study(const formats::Replay& replay) {
    const Recording& recording = replay.recording;
    const Setup& setup = recording.setup();
    const bool by_computer = is_played_by_computer(setup);
    const bool is_solo = setup.seats == 1;
    State state = initial_state(setup);
    state.phase = Phase::playing;

    SplitTimer marks = SplitTimer::for_milestones();
    SplitTimer trial = SplitTimer::for_trial(setup);
    MedalCount count;
    FeatWatcher watcher(replay, state);
    // The autopilot's rounds run to millions of steps, and have only their splits to give.
    const auto has_more_to_tell = [&] {
        return !by_computer || is_time_trial(setup) ||
               (is_solo && marks.splits().size() < milestones.size());
    };
    while (state.phase == Phase::playing && state.steps < recording.steps() && has_more_to_tell()) {
        const Turns turns = recording.turns_at(state.steps);
        const EventList events = take_step(state, turns);
        if (is_solo) {
            marks.note(state);
            trial.note(state);
        }
        if (!by_computer) {
            count.note(state);
            watcher.note(state, turns, events);
        }
    }

    Study study{.milestones = marks.splits(), .trial = trial.splits()};
    if (!by_computer) {
        study.medal_foods = count.foods();
        study.cleared = is_cleared(state);
        study.feats = watcher.feats();
        if (const auto day = levels::Challenge::parse(setup.challenge).day()) {
            study.daily_medal = limits_on(*day).medal_for(state.snakes.front().score);
        }
    }
    return study;
}

const MedalLimits& RoundStudier::limits_on(levels::Day day) {
    const auto known = daily_limits_.find(day);
    return known != daily_limits_.end() ? known->second : daily_limits_[day] = daily_limits(day);
}

}  // namespace snake::career
