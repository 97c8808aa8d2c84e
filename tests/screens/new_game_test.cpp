#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/new_game/round_preview.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using ui::Key;
using ui::PadButton;

TEST(NewGame, ASmallBoardWithFiveApplesTakesEightPressesOrFourClicks) {
    Player keys;
    for (const Key key : {Key::escape, Key::enter, Key::down, Key::enter, Key::down, Key::right,
                          Key::right, Key::enter}) {
        keys.press(key);
    }
    Player pad;
    for (const PadButton button :
         {PadButton::start, PadButton::a, PadButton::down, PadButton::a, PadButton::down,
          PadButton::right, PadButton::right, PadButton::a}) {
        pad.press(button);
    }
    Player mouse;
    for (const char* text : {"New game", "10×9", "5", "Play"}) {
        mouse.click(text);
    }
    for (const Player* player : {&keys, &pad, &mouse}) {
        EXPECT_EQ(player->state().rules, (Rules{.board = {10, 9}, .food = 5}));
        EXPECT_EQ(player->state().phase, Phase::ready);
        EXPECT_EQ(player->settings.rules(), player->state().rules);
    }
}

TEST(NewGame, AChoiceThatIsTakenBackLeavesThePresetAndItsScores) {
    Player player;
    player.open({"menu.new_game"});
    player.click("Walled");
    player.click("5");
    player.press(Key::left, 2);
    player.press(Key::enter);
    EXPECT_EQ(player.state().rules, find_preset("walled"));
}

TEST(NewGame, SpeedAndEdgesAreChosenAsTheFocusMovesAlong) {
    Player player;
    player.open({"menu.new_game"});
    player.press(Key::down, 3);
    EXPECT_EQ(player.settings, formats::Settings{}) << "passing a row chooses nothing";
    player.press(Key::right, 2);
    player.press(Key::left, 5);
    player.press(Key::down);
    player.press(Key::right);
    player.press(Key::enter);
    EXPECT_EQ(player.state().rules, (Rules{.edges = Edges::walls, .step_ms = 300}));
}

TEST(NewGame, OnlyLookingLeavesTheStoredCustomRound) {
    Player player;
    player.settings.custom = {.board = {60, 33}, .food = 20};
    const formats::Settings before = player.settings;
    player.open({"menu.new_game"});
    player.click("10×9");
    player.press(Key::escape);
    EXPECT_EQ(player.settings, before);
}

TEST(NewGame, APresetSetsEveryRowAgain) {
    Player player;
    player.open({"menu.new_game"});
    player.click("3");
    player.click("Classic");
    player.click("Play");
    EXPECT_EQ(player.state().rules, Rules{});
}

TEST(NewGame, AClickOnWhatIsChosenDoesNotPlay) {
    Player player;
    player.open({"menu.new_game", "preset.garden", "preset.garden"});
    EXPECT_EQ(player.state().rules, Rules{});
}

TEST(NewGame, ThePreviewPlaysAfterEachChangeAndThenLetsTheGameSleep) {
    Player player;
    player.open({"menu.new_game"});
    for (const char* choice : {"10×9", "10"}) {
        player.click(choice);
        player.wait(1s);
        EXPECT_TRUE(player.game->animating());
        player.wait(RoundPreview::play_time);
        EXPECT_FALSE(player.game->animating());
        EXPECT_EQ(player.game->next_change(), std::nullopt);
    }
    EXPECT_EQ(player.archive.totals().get().rounds, 0);
    EXPECT_THAT(player.archive.saves().get(), testing::IsEmpty());
}

TEST(NewGame, ThePreviewShowsTheChosenRules) {
    const auto apples_in_preview = [](int food) {
        test::Stage stage;
        RoundPreview preview;
        preview.update({.board = {10, 9}, .food = food}, {}, false);
        const gfx::Scene scene =
            stage.scene([&](ui::Canvas& canvas) { preview.draw(canvas, canvas.bounds()); });
        return std::ranges::count_if(scene.items, [](const gfx::SceneItem& item) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            return sprite != nullptr && sprite->picture == "apple" && !sprite->tint;
        });
    };
    EXPECT_EQ(apples_in_preview(1), 1);
    EXPECT_EQ(apples_in_preview(5), 5);
}

TEST(BoardPicker, AMatchsBoardIsPickedByName) {
    Player player;
    player.open({"versus.title", "versus.board", "campaign_name.23"});
    EXPECT_TRUE(player.find("Rounds to win"));
    EXPECT_TRUE(player.find("23. Labyrinth"));
    player.click("Play");
    EXPECT_EQ(player.context.round->setup().walls, levels::campaign_level(23).setup.walls);
}

}  // namespace
}  // namespace snake::screens
