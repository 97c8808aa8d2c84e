#include <gmock/gmock.h>

#include "career/unlocks.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using formats::Colour;
using formats::Dish;
using formats::Hat;
using formats::Look;
using testing::Contains;
using testing::IsSupersetOf;
using ui::Key;

struct Wardrobe : testing::Test, test::Player {
    void enter() { open({"wardrobe.title"}); }

    void earn_three_stars() {
        const snake::Setup level = levels::campaign_level(1).setup;
        archive.finish({Recording(level)}, {.setup = level, .phase = Phase::won, .steps = 1}, {});
        settle();
    }

    /// Not counting shadows.
    std::vector<gfx::Rect> places_of(std::string_view food) {
        std::vector<gfx::Rect> places;
        for (const gfx::SceneItem& item : scene().items) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            if (sprite != nullptr && sprite->picture.ends_with(food) && sprite->blur == 0) {
                places.push_back(item.bounds);
            }
        }
        return places;
    }
};

TEST_F(Wardrobe, APadAloneChoosesAColourAndAFood) {
    using ui::PadButton;
    enter();
    press(PadButton::right);
    EXPECT_EQ(settings.look, Look{});
    press(PadButton::a);
    press(PadButton::up);
    press(PadButton::right, 3);
    press(PadButton::down);
    press(PadButton::left, 7);
    press(PadButton::right);
    press(PadButton::a);
    EXPECT_EQ(settings.look, (Look{.colour = Colour::coral, .food = Dish::cherries}));
    EXPECT_THAT(texts(), Contains("In use"));
}

TEST_F(Wardrobe, ALockedThingIsTriedOnButNotWorn) {
    enter();
    click("Food");
    wait(1s);
    EXPECT_EQ(places_of("/watermelon").size(), 1U);
    send(ui::PointerMove{find("Watermelon").value().centre()});
    EXPECT_EQ(places_of("/watermelon").size(), 2U);
    EXPECT_THAT(texts(), IsSupersetOf({"Earn stars in the campaign.", "0 / 20"}));
    press(Key::enter);
    EXPECT_THAT(texts(), Contains(testing::StartsWith("Campaign")));
    EXPECT_EQ(settings.look, Look{});
}

TEST_F(Wardrobe, AThingForAnAchievementStartsARoundForIt) {
    enter();
    click("Food");
    click("Cheese");
    EXPECT_TRUE(state().rules.modes.has(Mode::holes));
    EXPECT_EQ(settings.look, Look{});
}

TEST_F(Wardrobe, WhatAStoredRoundEarnsOpensAtOnce) {
    enter();
    EXPECT_THAT(texts(), Contains("Wardrobe · 17 of 50 open"));
    earn_three_stars();
    EXPECT_THAT(texts(), Contains("Wardrobe · 18 of 50 open"));
    click("Lime");
    EXPECT_EQ(settings.look.colour, Colour::lime);
    EXPECT_THAT(texts(), Contains("2 / 2"));
}

TEST_F(Wardrobe, EndingUnlockEverythingTakesOffOnlyWhatIsNotEarned) {
    earn_three_stars();
    enter();
    click("Unlock everything");
    EXPECT_THAT(texts(), Contains("Wardrobe · 50 of 50 open"));
    click("Lime");
    click("Hat");
    click("Crown");
    settle();
    EXPECT_EQ(settings.look, (Look{.colour = Colour::lime, .hat = Hat::crown}));
    click("Unlock everything");
    settle();
    EXPECT_EQ(settings.look, Look{.colour = Colour::lime});
}

TEST_F(Wardrobe, ASurpriseChangesEverythingAndPicksNothingLocked) {
    enter();
    for (int tries = 0; tries < 8; ++tries) {
        const Look before = settings.look;
        click("Surprise me");
        const Look after = settings.look;
        EXPECT_EQ(career::without_locked(after, {}), after);
        EXPECT_TRUE(after.colour != before.colour && after.pattern != before.pattern &&
                    after.hat != before.hat && after.food != before.food);
    }
}

TEST_F(Wardrobe, TheSnakeEatsAndThenRestsUntilTheLookChanges) {
    settings.look.food = Dish::carrot;
    enter();
    const gfx::Rect first_meal = places_of("/carrot").back();
    wait(1s);
    EXPECT_TRUE(game->animating());
    EXPECT_LT(places_of("/carrot").back().x, first_meal.x);
    wait(9s);
    scene();
    EXPECT_FALSE(game->animating());
    press(Key::right);
    wait(1s);
    EXPECT_TRUE(game->animating());
}

TEST_F(Wardrobe, NothingMovesWithReducedMotion) {
    settings.access.reduced_motion = true;
    enter();
    press(Key::right);
    EXPECT_FALSE(game->animating());
}

TEST(WardrobeWords, EveryCaptionFitsTheSmallestWindowInLargerText) {
    for (const std::string& language : ui::languages()) {
        test::Player player({}, language);
        player.settings.access = {.reduced_motion = true, .large_text = true};
        player.open({"wardrobe.title"});
        for (const char* tab :
             {"wardrobe.colour", "wardrobe.pattern", "wardrobe.hat", "wardrobe.food"}) {
            player.click(player.context.text[tab]);
            for (int row = 0; row < 3; ++row) {
                player.press(Key::down);
                player.press(Key::left, 6);
                for (int column = 0; column < 7; ++column) {
                    test::expect_text_fits(player);
                    player.press(Key::right);
                }
            }
        }
    }
}

}  // namespace
}  // namespace snake::screens
