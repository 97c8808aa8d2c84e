#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "screens/campaign/route.hpp"
#include "screens/describe.hpp"
#include "screens/highlight.hpp"
#include "screens/level_text.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using ui::Key;
using ui::PadButton;

struct CampaignMap : testing::Test, Player {
    CampaignMap() { settings.access.reduced_motion = true; }

    void win(int level, std::int64_t steps) {
        const snake::Setup setup = levels::campaign_level(level).setup;
        archive.finish({Recording(setup)}, {.setup = setup, .phase = Phase::won, .steps = steps},
                       {});
    }

    void open_map() { open({"campaign.title"}); }

    std::string name_of(int level) const {
        return context.text[fmt::format("campaign_name.{}", level)];
    }

    /// The level that the panel tells of, or 0.
    int told_of() {
        const std::vector shown = texts();
        for (int level = 1; level <= levels::campaign_length; ++level) {
            if (std::ranges::count(shown, campaign_title(level, context.text)) > 0) {
                return level;
            }
        }
        return 0;
    }

    bool highlights(const std::string& text) {
        const auto place = find(text);
        return place && test::highlight_in(*this).value_or(gfx::Rect{}).contains(place->centre());
    }

    /// One stop further along the path.
    void walk_on_from(int level) {
        press(campaign_map::runs_rightwards(level) ? Key::right : Key::left);
    }
};

TEST(CampaignRoute, ThePathJoinsEachLevelToTheNextWithNoGap) {
    using namespace campaign_map;
    for (int level = 1; level < levels::campaign_length; ++level) {
        std::vector points = path_from(level, 10);
        points.push_back(place_of(level + 1));
        gfx::Vec last = place_of(level);
        for (const gfx::Vec point : points) {
            ASSERT_LT((point - std::exchange(last, point)).length(), 11.5F) << level;
            ASSERT_TRUE(point.x > 0 && point.x < map_width) << level;
        }
    }
}

TEST_F(CampaignMap, OpensOnTheFirstLevelWithNoStars) {
    for (const int level : {1, 2, 3, 4, 5, 6, 7, 8, 9, 11}) {
        win(level, 9000);
    }
    open_map();
    EXPECT_EQ(told_of(), 10);
    EXPECT_TRUE(highlights("Four rooms"));
    EXPECT_THAT(texts(), testing::IsSupersetOf({"Campaign · 10 of 144 stars", "2 / 24"}));
}

TEST_F(CampaignMap, OpensOnTheLevelJustPlayed) {
    open_map();
    click("Citadel");
    EXPECT_EQ(state(), initial_state(levels::campaign_level(24).setup));
    open_map();
    EXPECT_TRUE(highlights("Citadel"));
}

TEST_F(CampaignMap, TellsTheGoalTheLimitsAndTheBest) {
    win(1, 57);
    open_map();
    EXPECT_TRUE(find("Not won yet"));
    press(Key::left);
    EXPECT_THAT(texts(), testing::IsSupersetOf(
                             {"Within 60 steps", "Within 50 steps", "Your best: 57 steps"}));
    EXPECT_TRUE(find(goal_sentence(initial_state(levels::campaign_level(1).setup), context.text)));
}

TEST_F(CampaignMap, ArrowsGoRoundABendButNotBackAndCrossBetweenRows) {
    open_map();
    press(Key::right, 6);
    EXPECT_EQ(told_of(), 5);
    press(Key::left);
    EXPECT_EQ(told_of(), 6);
    press(Key::down);
    EXPECT_EQ(told_of(), 11);
    press(Key::up, 2);
    EXPECT_EQ(told_of(), 3);
    press(Key::up);
    EXPECT_TRUE(highlights("Play endlessly"));
    press(Key::up);
    EXPECT_EQ(told_of(), 46);
}

TEST_F(CampaignMap, APadJumpsBetweenIslandsAndFlipsTheSwitch) {
    open_map();
    press(PadButton::right_shoulder, 7);
    EXPECT_EQ(told_of(), 48);
    press(PadButton::left_shoulder, 4);
    EXPECT_EQ(told_of(), 17);
    press(PadButton::x);
    EXPECT_FALSE(find("Any win"));
    press(PadButton::a);
    EXPECT_EQ(context.round->setup().level_name, "Cloisters");
    EXPECT_EQ(state().rules.target, 0);
}

TEST_F(CampaignMap, ThePointerTakesTheFocusAndLeavesTheMapStill) {
    open_map();
    send(ui::Wheel{3});
    EXPECT_FALSE(find("First bite"));
    EXPECT_EQ(told_of(), 1);
    const gfx::Rect place = find("One way").value();
    send(ui::PointerMove{place.centre()});
    EXPECT_EQ(told_of(), 11);
    EXPECT_EQ(find("One way"), place);
    send(ui::Click{{620, 20}});
    EXPECT_TRUE(find("Menu"));
}

TEST_F(CampaignMap, AWideWindowListsTheIslandsToClick) {
    stage.viewport = {{1280, 800}};
    open_map();
    click("Castle Isle");
    EXPECT_TRUE(highlights(name_of(33)));
}

TEST_F(CampaignMap, ItsMotionEndsAndCanBeTurnedOff) {
    open_map();
    press(Key::end);
    EXPECT_FALSE(game->animating());
    settings.access.reduced_motion = false;
    press(Key::end);
    EXPECT_TRUE(game->animating());
    wait(300ms);
    EXPECT_FALSE(game->animating());
    EXPECT_TRUE(highlights("Cloisters"));
}

TEST_F(CampaignMap, EveryLevelIsReachedAndReadInEveryLanguageWithLargerText) {
    settings.access.large_text = true;
    open_map();
    for (const std::string& language : ui::languages()) {
        context.use_language(language);
        for (int level = 1; level <= levels::campaign_length; ++level) {
            SCOPED_TRACE(campaign_title(level, context.text));
            ASSERT_TRUE(highlights(name_of(level)));
            test::expect_text_fits(*this);
            walk_on_from(level);
        }
        press(Key::down, 2);
    }
}

TEST_F(CampaignMap, TheBoardPickerOfAMatchReachesTheLastMaze) {
    open({"versus.title", "versus.board"});
    press(Key::up);
    ASSERT_TRUE(find(name_of(levels::campaign_length)));
    click(name_of(levels::campaign_length));
    EXPECT_TRUE(find("Play"));
    EXPECT_TRUE(find("48. " + name_of(levels::campaign_length)));
}

TEST_F(CampaignMap, TheLastLevelOfAnIslandLeadsToTheNextIslandOnTheMap) {
    test::open_level(*this, levels::campaign_level(8));
    press(Key::space);
    const auto bot = bots::make_bot(formats::BotKind::hard);
    while (state().phase == Phase::playing) {
        round().steer(0, bot->steer(state(), 0));
        test::play_to_step(*this, state().steps + 1);
    }
    test::play_to_the_card(*this);
    EXPECT_TRUE(find("Hatchling Isle is crossed!"));
    click("Map");
    settle();
    press(Key::enter);
    EXPECT_EQ(context.round->setup().challenge, levels::campaign_level(9).setup.challenge);
}

}  // namespace
}  // namespace snake::screens
