#include <gtest/gtest.h>

#include "screens/awards/achievement_view.hpp"
#include "screens/text_fit.hpp"
#include "snake/contest.hpp"

namespace snake::screens {
namespace {

/// Right along each row and then down, in the order of the list.
template <typename Visit>
void visit_each_achievement(test::Player& player, Visit visit) {
    constexpr int in_a_row = career::achievements_in_a_family;
    for (int place = 0; const career::Achievement achievement : career::all_achievements) {
        visit(achievement);
        if (++place % in_a_row != 0) {
            player.press(ui::Key::right);
        } else {
            player.press(ui::Key::left, in_a_row - 1);
            player.press(ui::Key::down);
        }
    }
}

TEST(AchievementsPage, EachHasAnIconAndWordsThatFitInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        test::Player player({}, language);
        player.open({"achievements.title"});
        player.settings.access.large_text = true;
        visit_each_achievement(player, [&player](career::Achievement achievement) {
            const std::string_view id = career::achievement_names[achievement];
            EXPECT_TRUE(ui::has_icon(fmt::format("icons/achievements/{}", id))) << id;
            EXPECT_TRUE(player.find(achievement_name(achievement, player.context.text))) << id;
            test::expect_text_fits(player);
        });
    }
}

TEST(AchievementsPage, OnePressPlaysTheRoundAndThePageThenShowsHowFarItWent) {
    using namespace std::chrono_literals;
    test::Player player;
    player.open({"achievements.title"});
    EXPECT_TRUE(player.find("0 / 40"));
    EXPECT_TRUE(player.find("0 / 3"));
    player.press(ui::Key::enter);
    EXPECT_EQ(player.state().rules, career::round_for(career::Achievement::u_turn).value().rules);

    player.press(ui::Key::up);
    player.press(ui::Key::left);
    player.wait(5s);
    ASSERT_EQ(player.state().phase, Phase::over);
    player.open({"achievements.title"});
    for (int batch = 0; batch < 5; ++batch) {
        player.settle();
    }
    EXPECT_TRUE(player.find("1 / 3"));
}

TEST(AchievementsPage, ThePadThatAsksForAMatchSteersInIt) {
    test::Player player;
    player.open({"achievements.title"});
    player.press(ui::Key::down, 4);
    player.press(ui::PadButton::a);
    EXPECT_EQ(player.state().rules.versus, Versus::last_alive);
    player.wait(bout_countdown + std::chrono::milliseconds(200));
    player.press(ui::PadButton::down);
    player.wait(std::chrono::milliseconds(200));
    EXPECT_EQ(player.state().snakes.front().heading, Direction::down);
}

TEST(AchievementsPage, OneThatNoRoundEarnsLeadsToItsPage) {
    test::Player player;
    player.open({"achievements.title"});
    player.press(ui::Key::down, 4);
    player.press(ui::Key::right, 3);
    ASSERT_TRUE(player.find("Stargazer"));
    player.press(ui::Key::enter);
    EXPECT_FALSE(player.find("Stargazer"));
    EXPECT_TRUE(player.find(player.context.text.format("campaign.heading", 0, career::most_stars)));
}

}  // namespace
}  // namespace snake::screens
