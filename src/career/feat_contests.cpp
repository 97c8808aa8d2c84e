#include <algorithm>
#include <set>
#include <vector>

#include "career/feat_table.hpp"
#include "formats/player.hpp"
#include "match/round_kinds.hpp"

namespace snake::career {
namespace {

using formats::BotKind;

bool has_won(const Stride& stride) {
    return happened(stride.events, EventKind::round_won, stride.seat);
}

/// People who share a machine cannot hand each other a win.
int wins_over_others(const Stride& stride) {
    return has_won(stride) && stride.company.own_seats.count() < stride.state.snakes.size() ? 1 : 0;
}

int hard_snakes_beaten(const Stride& stride) {
    return has_won(stride) ? stride.company.hard_snakes : 0;
}

bool is_a_rival_blocked(const Event& event, const Stride& stride) {
    if (event.kind != EventKind::died || !event.seat || !stride.snake.alive ||
        stride.company.own_seats[*event.seat]) {
        return false;
    }
    const Snake& rival = stride.state.snakes[*event.seat];
    const auto hit = stride.state.grid.destination(rival.head(), rival.heading);
    return hit && std::ranges::count(stride.snake.body, *hit, &Segment::cell) > 0;
}

template <BotKind Kind, int Rivals>
void seat_against(Setup& setup) {
    std::vector<formats::Player> players(Rivals + 1, Kind);
    players.front() = formats::LocalPlayer::own_keys;
    formats::seat_players(setup, players);
    setup.rules.board = board_sizes.back();
    setup.rules.food = match::food_for(setup.seats, setup.rules.food);
    setup.rules.versus = Versus::last_alive;
    setup.rules.bouts = 2;
}

template <int Stars>
Best<int> levels_with_stars(const Career& career) {
    const auto count = [&career](int Career::Level::*which) {
        return static_cast<int>(std::ranges::count_if(
            career.campaign, [](int stars) { return stars >= Stars; }, which));
    };
    return {count(&Career::Level::stars), count(&Career::Level::unassisted_stars)};
}

Best<int> modes_with_silver(const Career& career) {
    const auto count = [&career](Medal Award::*which) {
        Modes modes;
        for (const Square& square : all_squares) {
            if (square.mode && career[square].award.*which >= Medal::silver) {
                modes.set(*square.mode);
            }
        }
        return modes.count();
    };
    return {count(&Award::result), count(&Award::unassisted)};
}

/// 1 for bronze, 2 for silver and 3 for gold.
Best<int> best_daily_medal(const Career& career) {
    Best<int> best;
    for (const auto& [day, daily] : career.dailies) {
        best.add(static_cast<int>(daily.award.result), true);
        best.add(static_cast<int>(daily.award.unassisted), false);
    }
    return best;
}

int longest_run(const std::set<levels::Day>& days) {
    int longest = 0;
    for (int run = 0; const levels::Day day : days) {
        run = days.contains(day - std::chrono::days(1)) ? run + 1 : 1;
        longest = std::max(longest, run);
    }
    return longest;
}

Best<int> longest_streak(const Career& career) {
    const std::set days = career.streak_days();
    std::set unassisted = days;
    std::erase_if(unassisted,
                  [&](levels::Day day) { return !career.dailies.at(day).on_its_day.unassisted; });
    return {longest_run(days), longest_run(unassisted)};
}

}  // namespace

FeatFamily contest_feats() {
    using enum Achievement;
    return {{
        {.achievement = first_win,
         .terms = Terms::any_match,
         .on_events = wins_over_others,
         .suit = seat_against<BotKind::easy, 1>},
        {.achievement = roadblock,
         .goal = 3,
         .terms = Terms::any_match,
         .on_events = total_of(is_a_rival_blocked),
         .suit = seat_against<BotKind::easy, 5>},
        {.achievement = three_hard,
         .goal = 3,
         .terms = Terms::full_match,
         .on_events = hard_snakes_beaten,
         .suit = seat_against<BotKind::hard, 3>},
        {.achievement = stargazer,
         .goal = 12,
         .terms = Terms::campaign,
         .of_career = levels_with_stars<3>},
        {.achievement = journey,
         .goal = 24,
         .terms = Terms::campaign,
         .of_career = levels_with_stars<1>},
        {.achievement = all_rounder,
         .goal = 10,
         .terms = Terms::medals,
         .of_career = modes_with_silver},
        {.achievement = daily_gold,
         .goal = static_cast<int>(Medal::gold),
         .terms = Terms::daily,
         .of_career = best_daily_medal},
        {.achievement = week_streak, .goal = 7, .terms = Terms::daily, .of_career = longest_streak},
    }};
}

}  // namespace snake::career
