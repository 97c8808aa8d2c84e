#include <gmock/gmock.h>

#include "screens/player.hpp"
#include "snake/queries.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::IsSupersetOf;
using ui::Key;

constexpr Rules tiny{{2, 2}, Edges::walls, 2};

void circle_clockwise(Player& player, int steps) {
    constexpr std::array keys{Key::left, Key::up, Key::right, Key::down};
    player.press(Key::up);  // From the bottom right corner, heading right.
    for (int step = 0; step < steps; ++step) {
        player.wait(100ms);
        player.press(keys[(4 - step % 4) % 4]);
    }
}

TEST(LocalPlay, EachWaitingPhaseNamesTheNextKey) {
    Player player(*find_preset("garden"));
    EXPECT_THAT(player.texts(), IsSupersetOf({"Space", " to start"}));
    player.press(Key::space);
    player.press(Key::space);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Paused", "Space"}));
    player.press(Key::space);
    player.wait(3s);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Game over", "P"}));
}

TEST(LocalPlay, AfterRThePromptComesWithTheNumbersAndNoLogo) {
    Player player;
    EXPECT_FALSE(player.find("SCORE"));
    player.press(Key::space);
    player.wait(500ms);
    player.press(Key::r);
    EXPECT_THAT(player.texts(), IsSupersetOf({"SCORE", " to start"}));
    EXPECT_FALSE(player.round().frame().is_first_screen);
}

TEST(LocalPlay, FillingTheBoardShowsTheVictoryCard) {
    Player player(tiny);
    circle_clockwise(player, 20);
    EXPECT_EQ(player.state().phase, Phase::won);
    player.wait(1s);
    EXPECT_THAT(player.texts(), IsSupersetOf({"You win!", "P"}));
}

TEST(LocalPlay, AFullBoardIsSeenWholeBeforeItsCard) {
    Player player(tiny);
    circle_clockwise(player, 10);
    ASSERT_EQ(player.state().phase, Phase::won);
    player.wait(1500ms - player.round().frame().moment.since_end);
    EXPECT_FALSE(player.find("You win!"));
}

TEST(LocalPlay, PDoesNothingUntilTheRoundHasEnded) {
    Player player;
    player.press(Key::p);
    EXPECT_EQ(player.state().phase, Phase::ready);
    player.press(Key::space);
    player.wait(300ms);
    player.press(Key::p);
    player.press(Key::space);
    player.press(Key::p);
    EXPECT_EQ(player.state().phase, Phase::paused);
    EXPECT_EQ(player.state().steps, 3);
}

TEST(LocalPlay, ARestartKeepsNothingOfTheLastRound) {
    Player player({.board = {16, 4}, .edges = Edges::walls, .rising_speed = true, .food = 61});
    player.press(Key::space);
    const State fresh = player.state();
    player.wait(5s);
    ASSERT_EQ(player.state().phase, Phase::over);
    ASSERT_LT(step_ms(player.state()), 300);

    player.press(Key::up);
    EXPECT_EQ(player.state().phase, Phase::over);
    player.press(Key::p);
    EXPECT_EQ(player.state(), fresh);
    player.wait(290ms);
    EXPECT_EQ(player.state().steps, 0);
    player.wait(10ms);
    EXPECT_EQ(player.state().snakes[0].heading, Direction::right);
}

TEST(LocalPlay, BoostLastsWhileEitherShiftIsHeldAndEndsWithFocus) {
    Player player;
    player.press(Key::space);
    player.press(Key::left_shift);
    player.press(Key::right_shift);
    player.game->handle(ui::KeyRelease{Key::left_shift}, player.now);
    player.wait(200ms);
    EXPECT_EQ(player.state().steps, 4);
    player.game->handle(ui::FocusLost{}, player.now);
    EXPECT_EQ(player.state().phase, Phase::paused);
    player.press(Key::space);
    player.wait(200ms);
    EXPECT_EQ(player.state().steps, 6);
}

TEST(LocalPlay, EatingShowsThePointsForAMoment) {
    Player player({.board = {8, 2}, .food = 13});
    player.press(Key::space);
    player.wait(190ms);
    player.press(Key::space);
    EXPECT_THAT(player.texts(), Contains("+10"));
    EXPECT_TRUE(player.game->animating());
    player.wait(1s);
    EXPECT_THAT(player.texts(), testing::Not(Contains("+10")));
    EXPECT_FALSE(player.game->animating());
}

TEST(LocalPlay, ThePictureIsStillOnceTheScreenSaysSo) {
    Player player(*find_preset("pocket"));
    EXPECT_FALSE(player.game->animating());
    player.press(Key::space);
    for (int frame = 0; frame < 400 && player.game->animating(); ++frame) {
        player.wait(10ms);
    }
    ASSERT_FALSE(player.game->animating());
    player.settle();
    player.stage.painter.paint(player.scene());
    player.wait(1s);
    EXPECT_TRUE(player.stage.painter.paint(player.scene()).empty());
}

TEST(LocalPlay, TheCardNeverHidesTheCrash) {
    for (const gfx::Size size : {gfx::Size{640, 480}, gfx::Size{3840, 2160}}) {
        for (const int side : {7, 9, 17, 40, 256}) {
            Player player({.board = {side, side}, .length = 6});
            player.stage.viewport = {size};
            for (const Key key : {Key::up, Key::left, Key::down}) {
                player.press(key);
            }
            player.wait(3s);
            ASSERT_EQ(player.state().phase, Phase::over);

            const auto items = player.scene().items;
            const auto impact = std::ranges::find_if(items, [](const gfx::SceneItem& item) {
                const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
                return sprite != nullptr && sprite->picture == "impact";
            });
            ASSERT_NE(impact, items.end());
            EXPECT_TRUE(std::none_of(impact, items.end(),
                                     [&impact](const gfx::SceneItem& item) {
                                         return std::holds_alternative<gfx::Box>(item.shape) &&
                                                item.bounds.overlaps(impact->bounds);
                                     }))
                << side << " cells in " << size.width << " pixels";
        }
    }
}

TEST(LocalPlay, DoubleDensityDoublesTheTopBar) {
    test::Stage stage;
    const ui::Canvas plain({{900, 700}, 1}, stage.theme, stage.fonts);
    const ui::Canvas dense({{1800, 1400}, 2}, stage.theme, stage.fonts);
    EXPECT_NEAR(ui::top_bar_rect(dense).height, 2 * ui::top_bar_rect(plain).height, 1);
}

}  // namespace
}  // namespace snake::screens
