#include "career/career.hpp"

#include <gmock/gmock.h>

namespace snake::career {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

constexpr levels::Day some_day = std::chrono::year{2026} / 3 / 14;

TEST(MedalLimits, ALimitThatIsMetExactlyEarnsItsMedal) {
    const MedalLimits limits{{10, 20, 30}};
    EXPECT_EQ(limits.medal_for(9), Medal::none);
    EXPECT_EQ(limits.medal_for(10), Medal::bronze);
    EXPECT_EQ(limits.medal_for(29), Medal::silver);
    EXPECT_EQ(limits.medal_for(1000), Medal::gold);
    EXPECT_EQ(limits.of(Medal::silver), 20);
}

TEST(Careers, ALevelKeepsItsFewestStepsAndALossEarnsNoStar) {
    const snake::Setup level = levels::campaign_level(1).setup;
    Career career;
    career.add(level, {.phase = Phase::over, .steps = 5}, {});
    EXPECT_EQ(career.stars(), 0);
    career.add(level, {.phase = Phase::won, .steps = 60}, {});
    career.add(level, {.phase = Phase::won, .steps = 61}, {});
    EXPECT_THAT(career.campaign.front(), FieldsAre(60, 2, 2));
    career.add(level, {.phase = Phase::won, .steps = 40, .assisted = true}, {});
    EXPECT_THAT(career.campaign.front(), FieldsAre(40, 3, 2));
}

TEST(Careers, EasierRulesEarnSilverAtMost) {
    const auto medal_after = [](auto change) {
        snake::Setup setup{rules_of({})};
        change(setup.rules);
        Career career;
        career.add(setup, {.phase = Phase::won}, {.medal_foods = 86, .cleared = true});
        return career[{}].award.result;
    };
    EXPECT_EQ(medal_after([](Rules& rules) { rules.step_ms = 75; }), Medal::crown);
    EXPECT_EQ(medal_after([](Rules& rules) { rules.step_ms = 180; }), Medal::silver);
    EXPECT_EQ(medal_after([](Rules& rules) { rules.food = 3; }), Medal::silver);
    EXPECT_EQ(medal_after([](Rules& rules) { rules.edges = Edges::wrap; }), Medal::silver);
}

TEST(Careers, EasierRulesMakeNoHeadwayTowardsGold) {
    snake::Setup setup{rules_of({})};
    setup.rules.food = 10;
    Career career;
    career.add(setup, {}, {.medal_foods = 60});
    EXPECT_EQ(career[{}].foods.result, limits_of({}).of(Medal::silver));
}

TEST(Careers, AnAssistedDailyScoreGivesWayButItsMedalStays) {
    const snake::Setup daily = levels::daily_setup(some_day);
    Career career;
    career.add(daily, {.score = 500, .assisted = true}, {.daily_medal = Medal::gold});
    EXPECT_THAT(career.dailies.at(some_day),
                FieldsAre(500, true, FieldsAre(Medal::gold, Medal::none), FieldsAre(true, false)));
    career.add(daily, {.score = 100}, {.daily_medal = Medal::bronze});
    career.add(daily, {.score = 900, .assisted = true}, {.daily_medal = Medal::gold});
    EXPECT_THAT(
        career.dailies.at(some_day),
        FieldsAre(100, false, FieldsAre(Medal::gold, Medal::bronze), FieldsAre(true, true)));
}

TEST(Careers, APastDayMakesNoStreakAndTakesNoneAway) {
    snake::Setup late = levels::daily_setup(some_day);
    late.challenge = levels::Challenge(some_day, true).label();
    Career career;
    career.add(late, {.score = 100}, {});
    EXPECT_THAT(career.streak_days(), ElementsAre());
    career.add(levels::daily_setup(some_day), {.score = 10, .assisted = true}, {});
    career.add(late, {.score = 50}, {});
    EXPECT_THAT(career.streak_days(), ElementsAre(some_day));
    EXPECT_EQ(career.dailies.at(some_day).score, 100);
    EXPECT_TRUE(career.dailies.at(some_day).on_its_day.needed_assistance());
}

}  // namespace
}  // namespace snake::career
