#include <algorithm>
#include <chrono>
#include <vector>

#include "career/feat_table.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

Tracker meals_on_one_boost() {
    return [meals = 0](const Stride& stride) mutable {
        return meals = stride.boosted ? meals + stride.meals : 0;
    };
}

/// The bonus as it lay before the step, since its event's points may be doubled or shared.
Tracker worth_of_a_bonus() {
    return [on_offer = 0](const Stride& stride) mutable {
        const bool took_it = std::ranges::any_of(stride.events, [&stride](const Event& event) {
            return event.seat == stride.seat && event.is(ItemKind::bonus);
        });
        const int taken = took_it ? on_offer : 0;
        const auto& items = stride.state.items;
        const auto bonus = std::ranges::find(items, ItemKind::bonus, &Item::kind);
        on_offer = bonus != items.end() ? bonus_points(*bonus) : 0;
        return taken;
    };
}

Tracker meals_within(Duration span) {
    return [span, times = std::vector<Duration>()](const Stride& stride) mutable {
        const Duration now = stride.state.elapsed;
        times.insert(times.end(), stride.meals, now);
        std::erase_if(times, [&](Duration time) { return now - time > span; });
        return static_cast<int>(times.size());
    };
}

Tracker foods_in_the_first(Duration span) {
    return [span](const Stride& stride) {
        return stride.state.elapsed <= span ? foods_eaten(stride) : 0;
    };
}

int foods_at_top_speed(const Stride& stride) {
    const Rules& rules = stride.state.rules;
    return !rules.rising_speed && rules.step_ms == speed_level_ms.back() ? foods_eaten(stride) : 0;
}

template <int Foods, int SpeedLevel>
void make_it_a_trial(Setup& setup) {
    setup.rules.target = Foods;
    setup.rules.step_ms = std::get<SpeedLevel - 1>(speed_level_ms);
}

}  // namespace

FeatFamily speed_feats() {
    using enum Achievement;
    using std::chrono::seconds;
    return {{
        {.achievement = afterburner,
         .goal = 5,
         .terms = Terms::open_field,
         .each_step = meals_on_one_boost(),
         .suit = [](Setup& setup) { setup.rules.step_ms = speed_level_ms[1]; }},
        {.achievement = early_bird,
         .goal = 90,
         .mode = Mode::bonus,
         .each_step = worth_of_a_bonus()},
        {.achievement = finisher,
         .goal = 25,
         .terms = Terms::time_trial,
         .on_events = foods_eaten,
         .suit = make_it_a_trial<25, 3>},
        {.achievement = snack_attack,
         .goal = 6,
         .terms = Terms::race_course,
         .on_events = meals_within(seconds(3)),
         .suit = [](Setup& setup) { setup.rules.step_ms = speed_level_ms[3]; }},
        {.achievement = top_speed,
         .goal = 30,
         .terms = Terms::open_field,
         .on_events = foods_at_top_speed,
         .suit = [](Setup& setup) { setup.rules.step_ms = speed_level_ms.back(); }},
        {.achievement = sprinter,
         .goal = 40,
         .terms = Terms::race_course,
         .mode = Mode::sprint,
         .on_events = foods_eaten},
        {.achievement = quick_25,
         .goal = 25,
         .terms = Terms::race_course,
         .on_events = foods_in_the_first(seconds(30)),
         .suit = make_it_a_trial<25, 4>},
        {.achievement = quick_100,
         .goal = 100,
         .terms = Terms::race_course,
         .on_events = foods_in_the_first(seconds(180)),
         .suit = make_it_a_trial<100, 4>},
    }};
}

}  // namespace snake::career
