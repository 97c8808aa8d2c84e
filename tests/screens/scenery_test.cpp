#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/loading.hpp"
#include "screens/player.hpp"
#include "ui/sceneries.hpp"

namespace snake::screens {
namespace {

constexpr int two_islands = 9;

/// Told by the sea or the foliage that fills the window.
bool is_shown_in(test::Player& player, Scenery scenery) {
    const gfx::Color around = ui::dressed({}, scenery).window;
    return std::ranges::any_of(player.scene().items, [around](const gfx::SceneItem& item) {
        const auto* scatter = std::get_if<gfx::Scatter>(&item.shape);
        return scatter != nullptr && scatter->color == around;
    });
}

void put_on_the_board(test::Player& player, const Setup& setup) {
    player.game.reset();
    player.game.emplace(player.context, RoundChoice{setup});
    player.settle();
}

TEST(LevelScenery, HoldsInPlayInAPauseUnderAMenuAndInASave) {
    using namespace std::chrono_literals;
    test::Player player;
    EXPECT_FALSE(is_shown_in(player, Scenery::shore));
    put_on_the_board(player, levels::campaign_level(two_islands).setup);
    player.press(ui::Key::space);
    player.wait(400ms);
    EXPECT_TRUE(is_shown_in(player, Scenery::shore));
    EXPECT_EQ(player.context.tune(), formats::Tune::shore);
    player.press(ui::Key::p);
    EXPECT_TRUE(is_shown_in(player, Scenery::shore));
    player.press(ui::Key::escape);
    EXPECT_TRUE(is_shown_in(player, Scenery::shore));
    player.relaunch();
    EXPECT_GT(player.state().steps, 0);
    EXPECT_TRUE(is_shown_in(player, Scenery::shore));
}

TEST(LevelScenery, HoldsInEndlessPlay) {
    test::Player player;
    put_on_the_board(player, levels::endless(levels::campaign_level(two_islands).setup));
    EXPECT_TRUE(is_shown_in(player, Scenery::shore));
}

TEST(LevelScenery, AReplayShowsItsOwn) {
    test::Player player;
    snake::Setup setup;
    setup.scenery = Scenery::snow;
    player.game->open(loading_replay(player.context, {Recording(setup)}));
    player.settle();
    EXPECT_TRUE(is_shown_in(player, Scenery::snow));
    player.press(ui::Key::escape);
    EXPECT_FALSE(is_shown_in(player, Scenery::snow));
}

}  // namespace
}  // namespace snake::screens
