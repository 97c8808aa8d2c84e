#include "career/unlocks.hpp"

#include <gmock/gmock.h>

namespace snake::career {
namespace {

using formats::Colour;
using formats::Dish;
using formats::Hat;
using formats::Look;
using formats::Pattern;

TEST(Unlocks, ANewPlayerHasAboutAThirdOfEachKind) {
    std::array<int, std::variant_size_v<Garment>> open{};
    for (const Garment garment : all_garments) {
        open.at(garment.index()) += is_open({}, garment) ? 1 : 0;
    }
    EXPECT_THAT(open, testing::ElementsAre(4, 4, 4, 5));
    EXPECT_THAT(earned_garments({}), testing::IsEmpty());
}

TEST(Unlocks, StarsOpenAThingAtExactlyItsCount) {
    Career career;
    career.campaign[0].stars = 3;
    career.campaign[1].stars = 2;
    EXPECT_THAT(earned_garments(career), testing::ElementsAre(Garment{Colour::lime}));
    const Headway near = headway_towards(career, requirement_of(Hat::straw).value());
    EXPECT_EQ(near.best.result, 5);
    EXPECT_EQ(near.goal, 6);
    career.campaign[1].stars = 3;
    EXPECT_TRUE(is_open(career, Hat::straw));
}

TEST(Unlocks, ABetterMedalCountsAsTheLesserOnesAndAssistanceDoesNoHarm) {
    Career career;
    career.squares[0].award.add(Medal::crown, true);
    EXPECT_THAT(earned_garments(career),
                testing::ElementsAre(Garment{Dish::peach}, Garment{Dish::dumpling}));
    career.squares[1].award.add(Medal::silver, false);
    EXPECT_TRUE(is_open(career, Dish::pumpkin));
}

TEST(Unlocks, AnAchievementOpensItsThing) {
    Career career;
    career.feats[Achievement::centurion].add(99, false);
    EXPECT_FALSE(is_open(career, Hat::chef));
    career.feats[Achievement::centurion].add(100, false);
    EXPECT_THAT(earned_garments(career), testing::ElementsAre(Garment{Hat::chef}));
}

TEST(Unlocks, NothingAsksForMoreThanThereIs) {
    Career career;
    career.campaign.fill({.stars = 3});
    career.squares.fill({.award = {Medal::gold}});
    for (const Garment garment : all_garments) {
        const auto requirement = requirement_of(garment);
        EXPECT_TRUE(is_open(career, garment) ||
                    std::holds_alternative<Achievement>(requirement.value()));
    }
}

TEST(Unlocks, OnlyWhatIsLockedIsTakenOff) {
    Career career;
    career.campaign[0].stars = 2;
    EXPECT_EQ(without_locked({Colour::lime, Pattern::flames, Hat::cap, Dish::pizza}, career),
              (Look{.colour = Colour::lime, .hat = Hat::cap}));
}

}  // namespace
}  // namespace snake::career
