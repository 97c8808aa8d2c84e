#include <gmock/gmock.h>

#include "screens/player.hpp"
#include "screens/text_fit.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;
using ui::Key;
using ui::PadButton;

/// Every cell has food, so the snake eats seven and stops at the wall.
constexpr Rules calm_meal{
    .board = {16, 9}, .edges = Edges::walls, .food = 16 * 9, .modes = {Mode::zen}};

struct ZenPlayer : test::Player {
    explicit ZenPlayer(const std::string& language = "en") : Player(calm_meal, language) {}

    void eat_and_pause() {
        press(Key::space);
        wait(1s);
        press(Key::space);
    }

    void finish() {
        click(context.text["menu.finish"]);
        wait(2s);
        settle();
    }

    std::vector<storage::Score> scores(bool assisted = false) {
        return archive.score_board(storage::Category::of({calm_meal}, assisted)).get().best;
    }
};

TEST(FinishZen, StoresTheScoreAndSpeaksOfNoCrash) {
    ZenPlayer player;
    EXPECT_THAT(player.texts(), Contains(player.context.text["card.how_to_finish"]));
    player.eat_and_pause();
    player.finish();
    EXPECT_THAT(player.texts(), IsSupersetOf({"Round finished", "70", "Again", "Watch", "Race"}));
    EXPECT_THAT(player.host.sounds, Not(Contains(ui::Sound::crash)));
    ASSERT_EQ(player.scores().size(), 1U);
    EXPECT_EQ(player.scores().front().summary.score, 70);
    player.relaunch();
    EXPECT_EQ(player.state().phase, Phase::ready) << "no save is left to finish again";
}

TEST(FinishZen, WorksByKeyboardAndPadAndFromTheMenu) {
    ZenPlayer at_keys;
    at_keys.eat_and_pause();
    at_keys.press(Key::right);
    at_keys.press(Key::enter);
    ZenPlayer at_pad;
    at_pad.eat_and_pause();
    at_pad.press(PadButton::right);
    at_pad.press(PadButton::a);
    ZenPlayer in_menu;
    in_menu.press(Key::space);
    in_menu.open({"menu.finish"});
    for (ZenPlayer* player : {&at_keys, &at_pad, &in_menu}) {
        EXPECT_TRUE(was_finished(player->state()));
        player->wait(2s);
        player->press(Key::enter);
        EXPECT_EQ(player->state().phase, Phase::playing) << "the focus is on Again";
    }
}

TEST(FinishZen, ThePauseKeyResumesWhereverTheFocusIs) {
    ZenPlayer player;
    player.eat_and_pause();
    player.press(Key::right);
    player.press(Key::space);
    EXPECT_EQ(player.state().phase, Phase::playing);
    player.press(PadButton::a, 2);
    EXPECT_EQ(player.state().phase, Phase::playing) << "each pause begins on Resume";
}

TEST(FinishZen, IsOfferedOnlyWhileZenIsUnderWay) {
    ZenPlayer waiting;
    test::Player mortal;
    mortal.press(Key::space, 2);
    for (test::Player* player : std::array<test::Player*, 2>{&waiting, &mortal}) {
        EXPECT_THAT(player->texts(), Not(Contains("Finish")));
        player->press(Key::escape);
        EXPECT_THAT(player->texts(), Not(Contains("Finish")));
    }
}

TEST(FinishZen, ASavedRoundCanBeFinishedAndThenWatchedAndRaced) {
    ZenPlayer player;
    player.eat_and_pause();
    player.relaunch();
    player.finish();
    player.click("Watch");
    player.press(Key::end);
    EXPECT_THAT(player.texts(), Contains("Round finished"));
    player.click(player.context.text["score.race"]);
    player.eat_and_pause();
    player.finish();
    EXPECT_THAT(player.texts(), Contains(player.context.text["ghost.tied"]));
    EXPECT_EQ(player.scores().size(), 2U);
}

TEST(FinishZen, WhatFollowsARewindIsAssisted) {
    ZenPlayer player;
    player.eat_and_pause();
    player.finish();
    player.press(Key::backspace);
    player.send(ui::KeyRelease{Key::backspace});
    ASSERT_EQ(player.state().phase, Phase::paused);
    player.press(Key::space);
    player.press(Key::up);
    player.wait(1s);
    player.press(Key::space);
    player.finish();
    ASSERT_EQ(player.scores().size(), 1U);
    EXPECT_EQ(player.scores().front().summary.score, 70);
    ASSERT_EQ(player.scores(true).size(), 1U);
    EXPECT_EQ(player.scores(true).front().summary.score, 110);
}

TEST(FinishZen, ItsWordsFitInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        ZenPlayer player(language);
        player.settings.access.large_text = true;
        test::expect_text_fits(player);
        player.eat_and_pause();
        test::expect_text_fits(player);
        player.press(Key::escape);
        player.wait(1s);
        test::expect_text_fits(player);
        player.finish();
        test::expect_text_fits(player);
    }
}

}  // namespace
}  // namespace snake::screens
