#include "career/goals.hpp"

#include <gmock/gmock.h>

#include "career/achievements.hpp"

namespace snake::career {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

struct Goals : testing::Test {
    static constexpr levels::Day today{std::chrono::year{2026} / 3 / 14};
    static constexpr Square keys_medium{Mode::keys, 1};

    void eat(Square square, int foods, bool assisted = false) {
        occasion.played = {rules_of(square)};
        career.add(occasion.played, {.assisted = assisted}, {.medal_foods = foods});
    }

    void play_daily(levels::Day day, int score, Medal medal) {
        occasion.played = levels::daily_setup(day);
        career.add(occasion.played, {.score = score}, {.daily_medal = medal});
    }

    void win_level(int number, std::int64_t steps) {
        occasion.played = levels::campaign_level(number).setup;
        career.add(occasion.played, {.phase = Phase::won, .steps = steps}, {});
    }

    void earn_everything() {
        for (Career::SquareResult& square : career.squares) {
            square.award.add(Medal::crown, false);
        }
        for (int number = 1; number <= levels::campaign_length; ++number) {
            win_level(number, 1);
        }
        career.puzzles.fill(1);
        for (Best<int>& feat : career.feats.values) {
            feat.add(1'000'000, false);
        }
        for (int age = 400; age >= 0; --age) {
            career.dailies[today - std::chrono::days(age)] = {
                1, false, {Medal::gold, Medal::gold}, {true, true}};
        }
    }

    NextGoal goal() const { return next_goal(career, occasion).value(); }

    Career career;
    Occasion occasion{.today = today};
};

TEST_F(Goals, ANewcomerIsSentForThePlainBronzeOnTheSmallBoard) {
    EXPECT_EQ(goal(), (NextGoal{SquareMedal{}, 0, limits_of({}).of(Medal::bronze)}));
}

TEST_F(Goals, ANearMissOnTheSquareJustPlayedComesFirst) {
    const int silver = limits_of(keys_medium).of(Medal::silver);
    eat({Mode::fog, 0}, limits_of({Mode::fog, 0}).of(Medal::gold) - 1);
    eat(keys_medium, silver - 1);
    EXPECT_EQ(goal(), (NextGoal{SquareMedal{keys_medium, Medal::silver}, silver - 1, silver}));
}

TEST_F(Goals, AStreakAboutToBreakBeatsAFarMedal) {
    play_daily(today - std::chrono::days(1), 10, Medal::none);
    eat(keys_medium, 1);
    EXPECT_EQ(goal(), (NextGoal{DailyRound{today, 1}, 1, 2}));
}

TEST_F(Goals, AfterADailyItIsItsNextMedal) {
    play_daily(today, 250, Medal::bronze);
    occasion.daily_limits = {{100, 300, 600}};
    EXPECT_EQ(goal(), (NextGoal{DailyMedal{today, Medal::silver}, 250, 300}));
}

TEST_F(Goals, AfterALevelItIsItsNextStar) {
    const int par = static_cast<int>(levels::campaign_level(3).par.value().three_stars);
    win_level(3, par + 1);
    EXPECT_EQ(goal(), (NextGoal{LevelStar{3, 3}, par + 1, par}));
    EXPECT_FLOAT_EQ((NextGoal{LevelStar{3, 3}, 80, 60}.share()), 0.75F);

    occasion.played = levels::campaign_level(4).setup;
    occasion.foods = 2;
    EXPECT_EQ(goal(), (NextGoal{LevelStar{4, 1}, 2, occasion.played.rules.target}));
}

TEST_F(Goals, ANearlyEarnedAchievementIsNamed) {
    const int needed = headway(career, Achievement::centurion).goal;
    career.feats[Achievement::centurion].add(needed - 2, false);
    EXPECT_EQ(goal(), (NextGoal{Achievement::centurion, needed - 2, needed}));
}

TEST_F(Goals, OneThatIsPassedOverGivesWayToOthersAndComesBack) {
    eat(keys_medium, limits_of(keys_medium).of(Medal::silver) - 1);
    const Prize first = goal().prize;
    std::vector<Prize>& named = occasion.named_lately;
    for (int round = 0; round < 8; ++round) {
        named.push_back(goal().prize);
    }
    EXPECT_EQ(named[1], first) << "a near one gets a second try";
    EXPECT_LT(std::ranges::count(named, first), 7);
    named.clear();
    EXPECT_EQ(goal().prize, first);
}

TEST_F(Goals, WithEverythingEarnedThereIsNothingUntilTomorrow) {
    earn_everything();
    EXPECT_EQ(next_goal(career, occasion), std::nullopt);
    occasion.today += std::chrono::days(1);
    EXPECT_EQ(goal().prize, Prize(DailyRound{occasion.today, 401}));
}

TEST_F(Goals, TheNextPuzzleComesBeforeAFarLevelUnlessTheCampaignIsInHand) {
    earn_everything();
    career.campaign.at(29) = {};
    career.puzzles.at(4).reset();
    EXPECT_EQ(goal().prize, Prize(LevelStar{30, 1}));
    occasion.played = {};
    EXPECT_EQ(goal(), (NextGoal{PuzzleSolved{5}, 0, 1}));
}

TEST_F(Goals, GainsAreOnlyWhatIsNew) {
    const int bronze = limits_of(keys_medium).of(Medal::bronze);
    const auto medals_for = [&](int foods, bool assisted) {
        const Career before = career;
        eat(keys_medium, foods, assisted);
        std::vector<Gain> gains = gains_between(before, career);
        std::erase_if(gains, [](const Gain& gain) {
            return !std::holds_alternative<SquareMedal>(gain.prize);
        });
        return gains;
    };
    EXPECT_THAT(medals_for(bronze - 1, false), IsEmpty());
    EXPECT_THAT(medals_for(bronze, true), ElementsAre(Gain{SquareMedal{keys_medium}, true}));
    EXPECT_THAT(medals_for(bronze, true), IsEmpty());
    EXPECT_THAT(medals_for(bronze, false), ElementsAre(Gain{SquareMedal{keys_medium}, false}));
    EXPECT_THAT(medals_for(bronze, false), IsEmpty());
}

TEST_F(Goals, GainsIncludeDailiesAchievementsAndGarments) {
    earn_everything();
    const std::vector<Gain> gains = gains_between({}, career);
    EXPECT_THAT(gains, Contains(Gain{DailyMedal{today, Medal::gold}}));
    EXPECT_THAT(gains, Contains(Gain{Achievement::needle}));
    for (const Garment& garment : earned_garments(career)) {
        EXPECT_THAT(gains, Contains(Gain{garment}));
    }
    EXPECT_THAT(gains_between(career, career), IsEmpty());
}

}  // namespace
}  // namespace snake::career
