#include <chrono>
#include <iostream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "career/feat_table.hpp"
#include "career/study.hpp"

namespace snake::career {
namespace {

using enum Achievement;
using formats::BotKind;
using formats::LocalPlayer;
using formats::NamedPlayer;

/// A computer snake plays the seats of people too.
formats::Replay played_by(BotKind kind, const snake::Setup& setup, int most_steps) {
    bots::BotSeats bots(setup);
    for (int seat = 0; seat < setup.seats; ++seat) {
        if (bots.at(seat) == nullptr) {
            bots.assign(seat, kind);
        }
    }
    formats::Replay played{Recording(setup)};
    State state = initial_state(setup);
    for (state.phase = Phase::playing; state.phase == Phase::playing && state.steps < most_steps;) {
        const Turns turns = bots.turns(state);
        take_step(state, turns);
        played.recording.append(turns);
    }
    return played;
}

TEST(Achievements, TheTableIsInTheOrderOfTheListAndEachRowHasOneMeasure) {
    for (const Achievement each : all_achievements) {
        const Feat& feat = feat_of(each);
        EXPECT_EQ(feat.achievement, each);
        const std::array has{feat.each_step != nullptr, feat.on_events != nullptr,
                             feat.of_career != nullptr};
        EXPECT_EQ(std::ranges::count(has, true), 1) << achievement_names[each];
    }
    EXPECT_THAT(earned_achievements({}), testing::IsEmpty());
}

TEST(Achievements, EachRoundCanBePlayedAndCountsForItsAchievement) {
    int rounds = 0;
    for (const Achievement each : all_achievements) {
        if (auto setup = round_for(each)) {
            ++rounds;
            EXPECT_TRUE(counts_for(feat_of(each), *setup)) << achievement_names[each];
            EXPECT_FALSE(is_played_by_computer(*setup));
            for (setup->seed = 0; setup->seed < 5; ++setup->seed) {
                EXPECT_NO_THROW(initial_state(*setup)) << achievement_names[each];
            }
        }
    }
    EXPECT_EQ(rounds, 35);
}

bool counts_with(Achievement achievement, void (*change)(snake::Setup&)) {
    snake::Setup setup = round_for(achievement).value();
    change(setup);
    return counts_for(feat_of(achievement), setup);
}

TEST(Achievements, RulesThatMakeItCheapCountForNothing) {
    using snake::Setup;
    EXPECT_FALSE(counts_with(full_house, [](Setup& s) { s.rules.board = {9, 9}; }));
    EXPECT_FALSE(counts_with(full_house, [](Setup& s) { s.rules.board = {200, 2}; }));
    EXPECT_FALSE(counts_with(full_house, [](Setup& s) { s.walls = {{0, 0}}; }));
    EXPECT_FALSE(counts_with(half_full, [](Setup& s) { s.rules.length = 11; }));
    EXPECT_FALSE(counts_with(appetite, [](Setup& s) { s.rules.food = 11; }));
    EXPECT_FALSE(counts_with(zigzag, [](Setup& s) { s.rules.step_ms = 301; }));
    EXPECT_FALSE(counts_with(centurion, [](Setup& s) { s.rules.modes = {Mode::zen}; }));
    EXPECT_FALSE(counts_with(four_corners, [](Setup& s) { s.rules.edges = Edges::wrap; }));
    EXPECT_FALSE(counts_with(quick_25, [](Setup& s) { s.rules.step_ms = 74; }));
    EXPECT_FALSE(counts_with(quick_25, [](Setup& s) { s.rules.food = 2; }));
    EXPECT_FALSE(counts_with(quick_25, [](Setup& s) { s.rules.board = board_sizes[0]; }));
    EXPECT_FALSE(counts_with(sprinter, [](Setup& s) { s.rules.modes.set(Mode::harvest); }));
    EXPECT_FALSE(counts_with(finisher, [](Setup& s) { s.rules.target = 0; }));
    EXPECT_FALSE(counts_with(three_hard, [](Setup& s) { s.rules.bouts = 1; }));
    EXPECT_FALSE(counts_with(first_win, [](Setup& s) {
        s.rules.versus = Versus::score_race;
        s.rules.seconds = 29;
    }));
}

TEST(Achievements, EveryPresetCounts) {
    for (const Preset& preset : presets) {
        EXPECT_TRUE(counts_for(feat_of(quick_25), {preset.rules})) << preset.name;
    }
}

/// The first seat drives into the edge, and so the second wins.
bool wins_as(const std::string& name, const std::vector<formats::Player>& players) {
    snake::Setup setup = round_for(first_win).value();
    setup.rules.bouts = 1;
    formats::seat_players(setup, players);
    Recording recording(setup);
    bots::BotSeats bots;
    bots.assign(1, BotKind::hard);
    State state = initial_state(setup);
    for (state.phase = Phase::playing; state.phase == Phase::playing;) {
        const Turns turns = bots.turns(state);
        take_step(state, turns);
        recording.append(turns);
    }
    EXPECT_EQ(winner(state), 1);
    return RoundStudier().study({recording, false, name}).feats[first_win] > 0;
}

TEST(Achievements, AnyPersonAtThisMachineEarnsThemButNotFromAnother) {
    EXPECT_TRUE(wins_as("", {BotKind::easy, LocalPlayer::pad}));
    EXPECT_FALSE(wins_as("", {LocalPlayer::own_keys, BotKind::hard}));
    EXPECT_FALSE(wins_as("", {LocalPlayer::own_keys, LocalPlayer::wasd}));
}

TEST(Achievements, InANetworkMatchTheSeatIsFoundByName) {
    const std::vector<formats::Player> pair{NamedPlayer{"Ann"}, NamedPlayer{"Bo"}};
    EXPECT_TRUE(wins_as("Bo", pair));
    EXPECT_FALSE(wins_as("Ann", pair));
    EXPECT_FALSE(wins_as("Watcher", pair));
    EXPECT_TRUE(wins_as("Bo", {NamedPlayer{"Bo 2"}, NamedPlayer{"Bo"}}));
    EXPECT_FALSE(wins_as("2", {NamedPlayer{"2"}, NamedPlayer{""}}));
    EXPECT_TRUE(wins_as("", {NamedPlayer{"2"}, NamedPlayer{""}}));
}

TEST(Achievements, AWholeRoundEarnsThemThroughItsStudy) {
    const snake::Setup setup = round_for(full_house).value();
    const Study study = RoundStudier().study(played_by(BotKind::autopilot, setup, 10'000));
    Career career;
    career.add(setup, {.assisted = true}, study);
    EXPECT_THAT(earned_achievements(career),
                testing::IsSupersetOf({appetite, needle, stretch, half_full, full_house}));
    EXPECT_TRUE(headway(career, full_house).needed_assistance());
    EXPECT_EQ(headway(career, centurion).best.result, 86);
    career.add(setup, {}, study);
    EXPECT_FALSE(headway(career, full_house).needed_assistance());
}

TEST(Achievements, TheCampaignsAreCountedInLevels) {
    Career career;
    std::fill_n(career.campaign.begin(), 23, Career::Level{100, 2});
    std::fill_n(career.campaign.begin(), 11, Career::Level{50, 3});
    EXPECT_EQ(headway(career, stargazer).best.result, 11);
    EXPECT_EQ(headway(career, journey).best.result, 23);
    career.campaign.back() = {50, 3};
    EXPECT_THAT(earned_achievements(career), testing::ElementsAre(stargazer, journey));
    EXPECT_TRUE(headway(career, journey).needed_assistance());
}

TEST(Achievements, AnAllRounderCountsEachModeOnce) {
    Career career;
    const auto award = [&career](Square square, Medal medal, bool assisted = false) {
        career.squares[square.index()].award.add(medal, assisted);
    };
    for (const Mode mode : std::span(all_modes).first(9)) {
        award({mode, 0}, Medal::silver);
        award({mode, 2}, Medal::gold);
    }
    award({}, Medal::gold);
    award({Mode::scraps, 1}, Medal::bronze);
    EXPECT_EQ(headway(career, all_rounder).best.result, 9);
    award({Mode::scraps, 1}, Medal::silver, true);
    EXPECT_TRUE(headway(career, all_rounder).needed_assistance());
}

TEST(Achievements, TheLongestStreakCountsButNotADayPlayedLate) {
    const levels::Day first{std::chrono::year{2026} / 3 / 1};
    Career career;
    for (const int day : {0, 1, 2, 3, 4, 5, 6, 9, 10}) {
        career.dailies[first + std::chrono::days(day)].on_its_day.add(day != 4, day == 1);
    }
    EXPECT_EQ(headway(career, week_streak).best.result, 4);
    career.dailies[first + std::chrono::days(4)].on_its_day.add(true, false);
    EXPECT_EQ(headway(career, week_streak).best, (Best<int>{7, 5}));
}

TEST(Achievements, DailyGoldRisesWithTheMedal) {
    Career career;
    Award& award = career.dailies[{}].award;
    award.add(Medal::silver, false);
    EXPECT_FALSE(headway(career, daily_gold).is_earned());
    award.add(Medal::gold, true);
    EXPECT_EQ(headway(career, daily_gold).best, (Best<int>{3, 2}));
    EXPECT_TRUE(headway(career, daily_gold).needed_assistance());
}

/// Prints the figures in docs/performance.md.
TEST(Achievements, DISABLED_HowOftenTheComputerSnakesEarnEach) {
    constexpr int rounds = 50;
    for (const Achievement each : all_achievements) {
        auto setup = round_for(each);
        if (!setup) {
            continue;
        }
        std::cout << fmt::format("{:14} goal {:3}", achievement_names[each], goal_of(each));
        for (const BotKind kind : {BotKind::easy, BotKind::hard}) {
            std::vector<int> results;
            for (setup->seed = 0; setup->seed < rounds; ++setup->seed) {
                results.push_back(RoundStudier().study(played_by(kind, *setup, 2000)).feats[each]);
            }
            std::ranges::sort(results);
            const auto earned = results.end() - std::ranges::lower_bound(results, goal_of(each));
            std::cout << fmt::format(" | {} {:3}% median {:3} best {:3}", formats::bot_names[kind],
                                     100 * earned / rounds, results[rounds / 2], results.back());
        }
        std::cout << '\n';
    }
}

}  // namespace
}  // namespace snake::career
