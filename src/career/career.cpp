#include "career/career.hpp"

#include <algorithm>
#include <numeric>

#include "match/round_kinds.hpp"

namespace snake::career {
namespace {

void add_win(Career::Level& level, int number, const Outcome& outcome) {
    const int stars = levels::campaign_level(number).par.value().stars_for(outcome.steps);
    level.best_steps = std::min(level.best_steps.value_or(outcome.steps), outcome.steps);
    level.stars = std::max(level.stars, stars);
    level.unassisted_stars = std::max(level.unassisted_stars, outcome.assisted ? 0 : stars);
}

void add_daily(Career::Daily& daily, const Outcome& outcome, Medal medal) {
    if (std::pair(!outcome.assisted, outcome.score) > std::pair(!daily.assisted, daily.score)) {
        daily.score = outcome.score;
        daily.assisted = outcome.assisted;
    }
    daily.award.add(medal, outcome.assisted);
}

void add_round(Career::SquareResult& result, Square square, const Rules& rules, const Study& study,
               bool assisted) {
    const MedalLimits limits = limits_of(square);
    const bool eased = is_eased(rules);
    const int foods =
        eased ? std::min(study.medal_foods, limits.of(Medal::silver)) : study.medal_foods;
    const bool is_crowned = study.cleared && has_crown(square) && !eased;
    result.foods.add(foods, assisted);
    result.award.add(is_crowned ? Medal::crown : limits.medal_for(foods), assisted);
}

}  // namespace

void Career::add(const Setup& setup, const Outcome& outcome, const Study& study) {
    if (!match::is_match(setup) && is_played_by_computer(setup)) {
        return;
    }
    const auto challenge = levels::Challenge::parse(setup.challenge);
    if (const auto day = challenge.day()) {
        add_daily(dailies[*day], outcome, study.daily_medal);
        dailies[*day].on_its_day.add(!challenge.is_late(), outcome.assisted);
    } else if (const auto number = challenge.level(); number && outcome.phase == Phase::won) {
        add_win(campaign.at(*number - 1), *number, outcome);
    } else if (const auto puzzle = challenge.puzzle(); puzzle && outcome.phase == Phase::won) {
        auto& fewest = puzzles.at(*puzzle - 1);
        fewest = std::min(fewest.value_or(outcome.steps), outcome.steps);
    }
    if (const auto square = square_of(setup)) {
        add_round(squares[square->index()], *square, setup.rules, study, outcome.assisted);
    }
    for (const Achievement achievement : all_achievements) {
        feats[achievement].add(study.feats[achievement], outcome.assisted);
    }
}

int Career::puzzles_solved() const {
    return static_cast<int>(
        std::ranges::count_if(puzzles, [](const auto& best) { return best.has_value(); }));
}

int Career::stars() const {
    return std::transform_reduce(campaign.begin(), campaign.end(), 0, std::plus{},
                                 [](const Level& level) { return level.stars; });
}

int Career::squares_with(Medal least) const {
    return static_cast<int>(std::ranges::count_if(
        squares, [least](const SquareResult& square) { return square.award.result >= least; }));
}

std::set<levels::Day> Career::streak_days() const {
    std::set<levels::Day> days;
    for (const auto& [day, daily] : dailies) {
        if (daily.on_its_day.result) {
            days.insert(day);
        }
    }
    return days;
}

}  // namespace snake::career
