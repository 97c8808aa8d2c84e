#include <algorithm>

#include <gtest/gtest.h>

#include "formats/date.hpp"
#include "levels/challenges.hpp"
#include "snake/round.hpp"

namespace snake::levels {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

constexpr Day first_day = 2026y / 1 / 1;
constexpr Day ten_years_on = 2036y / 1 / 1;

TEST(Daily, EveryVersionGivesADateTheSameRound) {
    struct Pinned {
        Day day;
        std::optional<int> maze;
        Modes modes;
        std::uint64_t seed = 0;
    };
    const std::vector<Pinned> rounds{
        {2026y / 12 / 25, 21, {Mode::bonus, Mode::bricks}, 16178926970836024243U},
        {2026y / 12 / 26, 6, {Mode::runaway, Mode::zen, Mode::sprint}, 9410203779286814479U},
        {2027y / 1 / 1, std::nullopt, {Mode::flip}, 4414725497910069166U},
        {2028y / 2 / 29, 14, {Mode::zen, Mode::sprint}, 15013731612230722788U},
        {2038y / 1 / 20,
         std::nullopt,
         {Mode::bonus, Mode::powerups, Mode::sprint},
         13965007647703139921U},
        {2100y / 3 / 1, std::nullopt, {Mode::zen, Mode::sprint}, 12850251756786763364U},
    };
    for (const Pinned& pinned : rounds) {
        SCOPED_TRACE(formats::iso_date(pinned.day));
        const snake::Setup setup = daily_setup(pinned.day);
        EXPECT_EQ(campaign_maze(setup), pinned.maze);
        EXPECT_EQ(setup.rules.modes, pinned.modes);
        EXPECT_EQ(setup.seed, pinned.seed);
    }
}

// This fails if a preset or a maze that the daily challenge uses is changed.
TEST(Daily, EveryVersionGivesAYearTheSameStarts) {
    std::uint64_t digest = 0;
    for (Day day = first_day; day < first_day + days(365); ++day) {
        digest ^= hash(initial_state(daily_setup(day)));
    }
    EXPECT_EQ(digest, 12010949465278925559U);
}

TEST(Daily, TenYearsOfRoundsCanBePlayedAndCanEnd) {
    for (Day day = first_day; day < ten_years_on; ++day) {
        SCOPED_TRACE(formats::iso_date(day));
        Round round(daily_setup(day));
        round.play();
        // Food that flips or carries the snake calls for steering, so only the way to it is safe.
        while (round.state().steps < 7 && round.state().foods_eaten == 0) {
            round.advance();
            ASSERT_EQ(round.state().phase, Phase::playing);
        }
        const Rules& rules = round.state().rules;
        const auto modes = rules.modes.count();
        ASSERT_TRUE(modes >= 1 && modes <= 3);
        ASSERT_TRUE(!rules.modes.has(Mode::zen) || rules.modes.has(Mode::sprint));
        ASSERT_EQ(rules.target, 0);
    }
}

TEST(Daily, NoDayHasTheBoardModesOrSeedOfTheDayBefore) {
    for (Day day = first_day; day < ten_years_on; ++day) {
        SCOPED_TRACE(formats::iso_date(day));
        const snake::Setup before = daily_setup(day - days(1));
        const snake::Setup setup = daily_setup(day);
        ASSERT_TRUE(setup.rules.board != before.rules.board || setup.walls != before.walls);
        ASSERT_NE(setup.rules.modes, before.rules.modes);
        ASSERT_NE(setup.seed, before.seed);
    }
}

TEST(Daily, ARoundKnowsItsDay) {
    EXPECT_EQ(daily_setup(2028y / 2 / 29).challenge, "daily/2028-02-29");
    for (const Day day : {Day(1969y / 12 / 31), Day(2028y / 2 / 29), Day(9999y / 12 / 31)}) {
        EXPECT_EQ(Challenge::parse(daily_setup(day).challenge).day(), day);
    }
}

TEST(Daily, OnlyARealDateNamesADay) {
    for (const char* challenge :
         {"", "daily/", "campaign/1", "daily/2026-02-29", "daily/2026-13-01", "daily/2026-00-10",
          "daily/2026-1-1", "daily/2026/01/01", "daily/2026-01-011", "daily/year-01-01",
          "daily/-026-01-01", "Daily/2026-01-01"}) {
        EXPECT_EQ(Challenge::parse(challenge).day(), std::nullopt) << challenge;
    }
}

TEST(Renewed, HasTheNewestRulesAndKeepsOnlyATrueChallenge) {
    constexpr Day today = 2026y / 3 / 14;
    for (const snake::Setup& real : {daily_setup(today), campaign_level(5).setup}) {
        snake::Setup stored = real;
        stored.version = 1;
        EXPECT_EQ(renewed(stored, today), real);
        ++stored.seed;
        EXPECT_EQ(renewed(stored, today).challenge, "");
    }
    EXPECT_EQ(renewed({.challenge = "weekly/1"}, today), snake::Setup{});
}

TEST(Renewed, AnEarlierDaysRoundIsLateAndALaterDaysCountsForNothing) {
    constexpr Day day = 2026y / 3 / 14;
    snake::Setup late = daily_setup(day);
    late.challenge = "past-daily/2026-03-14";
    EXPECT_EQ(renewed(daily_setup(day), day + days(1)), late);
    EXPECT_EQ(renewed(late, day + days(400)), late);
    EXPECT_EQ(renewed(late, day), late);
    EXPECT_EQ(renewed(late, day - days(1)).challenge, "");
    EXPECT_EQ(renewed(daily_setup(day), day - days(1)).challenge, "");
}

TEST(Renewed, NoOtherRoundCanClaimAPastDay) {
    constexpr Day day = 2026y / 3 / 14;
    snake::Setup slower = daily_setup(day);
    slower.rules.step_ms *= 2;
    for (snake::Setup claimant : {slower, daily_setup(day - days(1)), snake::Setup{}}) {
        for (const bool is_late : {false, true}) {
            claimant.challenge = Challenge(day, is_late).label();
            EXPECT_EQ(renewed(claimant, day + days(1)).challenge, "");
        }
    }
}

TEST(Daily, AStreakLastsUntilAWholeDayIsMissed) {
    const std::set<Day> played{2026y / 12 / 28, 2026y / 12 / 30, 2026y / 12 / 31, 2027y / 1 / 1};
    EXPECT_EQ(streak(played, 2026y / 12 / 31), 2);
    EXPECT_EQ(streak(played, 2027y / 1 / 1), 3);
    EXPECT_EQ(streak(played, 2027y / 1 / 2), 3);
    EXPECT_EQ(streak(played, 2027y / 1 / 3), 0);
    EXPECT_EQ(streak({}, first_day), 0);
}

}  // namespace
}  // namespace snake::levels
