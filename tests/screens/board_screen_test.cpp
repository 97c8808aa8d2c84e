// What every source of steps has in common, because one screen shows them all.

#include <gmock/gmock.h>

#include "screens/loading.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using ui::Key;

struct Trial : testing::Test, Player {
    Trial() {
        open({"levels.title", "levels.new"});
        press(Key::t);
    }
};

TEST_F(Trial, HasMusicWhileItIsPlayed) {
    EXPECT_FALSE(game->wants_music());
    press(Key::space);
    EXPECT_TRUE(game->wants_music());
    press(Key::space);
    EXPECT_FALSE(game->wants_music());
}

TEST_F(Trial, CountsDownAfterAPauseIfTheSettingSaysSo) {
    settings.access.countdown = true;
    press(Key::space, 3);
    wait(1790ms);
    EXPECT_THAT(texts(), Not(Contains("Paused")));
    EXPECT_TRUE(game->animating());
    EXPECT_FALSE(game->wants_music());
    wait(10ms);
    EXPECT_TRUE(game->wants_music());
}

TEST_F(Trial, ExplainsStepByStep) {
    settings.access.step_by_step = true;
    press(Key::space);
    EXPECT_THAT(texts(), Contains(context.text["card.step_by_step"]));
}

TEST_F(Trial, StartsAgainWithSpaceAndStoresNothing) {
    press(Key::space);
    wait(5s);
    ASSERT_THAT(texts(), Contains("Game over"));
    press(Key::space);
    wait(300ms);
    EXPECT_TRUE(game->wants_music());
    EXPECT_EQ(archive.totals().get().rounds, 0);
    EXPECT_THAT(archive.saves().get(), IsEmpty());
}

TEST_F(Trial, StartsOverWithR) {
    press(Key::space);
    wait(300ms);
    press(Key::r);
    EXPECT_THAT(texts(), Contains("Test run"));
}

TEST_F(Trial, EndsWithAClickOnItsButton) {
    click("Esc: back to the editor");
    EXPECT_THAT(texts(), Contains(context.text["editor_hint.wall"]));
}

TEST(BoardScreen, AClickStartsARematchOnlyOnceTheResultsHaveBeenSeen) {
    Player player;
    player.settings.match = {.board = "garden", .bouts = 1};
    player.open({"versus.title", "common.play"});
    while (!has_ended(player.state().phase)) {
        player.wait(10ms);
    }
    player.wait(1290ms);
    player.send(ui::Click{{4, 470}});
    EXPECT_TRUE(has_ended(player.state().phase));
    player.wait(10ms);
    player.send(ui::Click{{4, 470}});
    EXPECT_EQ(player.state().steps, 0);
}

TEST(BoardScreen, AReplaySoundsAndShowsWhatTheRoundDid) {
    Player player({.board = {6, 4}, .edges = Edges::walls, .food = 21});
    player.press(Key::space);
    player.wait(2s);
    const auto heard = std::exchange(player.host.sounds, {});
    ASSERT_THAT(heard, ElementsAre(ui::Sound::eat, ui::Sound::eat, ui::Sound::crash));

    player.game->open(
        loading_replay(player.context, player.archive.load(storage::ScoreId{1}).get().value()));
    player.settle();
    player.wait(190ms);
    EXPECT_THAT(player.texts(), Contains("+10"));
    player.wait(2s);
    EXPECT_EQ(player.host.sounds, heard);
}

TEST(BoardScreen, ARestartEndsTheEffectsOfTheLastRound) {
    Player player({.board = {6, 4}, .edges = Edges::walls, .food = 21});
    player.press(Key::space);
    player.wait(300ms);
    ASSERT_EQ(player.state().phase, Phase::over);
    ASSERT_THAT(player.texts(), Contains("+10"));
    player.press(Key::p);
    EXPECT_THAT(player.texts(), Not(Contains("+10")));
}

TEST(BoardScreen, ItsCardGoesWhileAMenuIsOverIt) {
    Player player;
    player.press(Key::space);
    player.press(Key::escape);
    EXPECT_THAT(player.texts(), Not(Contains("Paused")));
    player.press(Key::escape);
    EXPECT_THAT(player.texts(), Contains("Paused"));
}

}  // namespace
}  // namespace snake::screens
