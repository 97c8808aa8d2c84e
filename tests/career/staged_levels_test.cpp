#include <gtest/gtest.h>

#include "career/achievements.hpp"
#include "career/career.hpp"
#include "career/feat_table.hpp"

namespace snake::career {
namespace {

TEST(StagedLevels, EarnNoMedalAndNoAchievement) {
    const snake::Setup plain{rules_of({})};
    ASSERT_TRUE(square_of(plain));
    ASSERT_TRUE(counts_for(feat_of(Achievement::appetite), plain));

    std::vector staged(3, plain);
    staged[0].placed = {{Placed::Kind::food, {0, 0}}};
    staged[1].rules.goal = Goal::survive;
    staged[2].rules.puzzle = true;
    for (const snake::Setup& setup : staged) {
        EXPECT_FALSE(square_of(setup));
        for (const Achievement achievement : all_achievements) {
            EXPECT_FALSE(counts_for(feat_of(achievement), setup));
        }
    }
}

TEST(StagedLevels, AWinIsNoClearedBoard) {
    State state = initial_state({});
    state.phase = Phase::won;
    EXPECT_TRUE(is_cleared(state));
    state.rules.goal = Goal::exit;
    EXPECT_FALSE(is_cleared(state));
}

TEST(StagedLevels, TheFirst24LevelsAreEnoughForTheCampaignsAchievements) {
    Career career;
    for (int number = 1; number <= 24; ++number) {
        EXPECT_FALSE(headway(career, Achievement::journey).is_earned());
        EXPECT_EQ(headway(career, Achievement::stargazer).is_earned(), number > 12);
        career.add(levels::campaign_level(number).setup, {.phase = Phase::won, .steps = 1}, {});
    }
    EXPECT_TRUE(headway(career, Achievement::journey).is_earned());
}

}  // namespace
}  // namespace snake::career
