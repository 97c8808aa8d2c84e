// Rounds that were stored under version 1 of the rules.

#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using ui::Key;

/// Its first three steps, straight on.
Recording in_version_1(Setup setup) {
    setup.version = 1;
    Recording recording(std::move(setup));
    for (int step = 0; step < 3; ++step) {
        recording.append({});
    }
    return recording;
}

void store_win(Player& player, const Setup& setup, int score, std::int64_t steps) {
    const Recording old = in_version_1(setup);
    player.archive.finish(
        {old}, {.setup = old.setup(), .phase = Phase::won, .score = score, .steps = steps}, {});
}

TEST(OldRules, ASavedRaceGoesOnByThemAndItsRematchByTheNewest) {
    Player player;
    const Recording old = in_version_1({.rules = {.versus = Versus::score_race, .seconds = 3},
                                        .seats = 2,
                                        .players = {"keys", "easy"}});
    player.game.emplace(player.context, LoadedSave{Round(old)});
    player.relaunch();
    player.press(Key::space);
    player.wait(6s);
    ASSERT_TRUE(has_ended(player.state().phase));
    EXPECT_EQ(player.archive.load(storage::ScoreId{1}).get().value().recording.setup(),
              old.setup());
    const storage::Category before = player.category();

    player.press(Key::p);
    EXPECT_EQ(player.state().version, rules_version);
    EXPECT_NE(player.category(), before) << "version 2 changed races";
    EXPECT_THAT(describe(before, player.context.text), HasSubstr("Old rules"));
    EXPECT_THAT(describe(player.category(), player.context.text), Not(HasSubstr("Old rules")));
}

TEST(OldRules, ARaceAgainstTheirGhostIsANewRoundThatStillCountsForItsChallenge) {
    Player player;
    for (const snake::Setup& setup :
         {levels::campaign_level(2).setup, levels::daily_setup(player.context.today())}) {
        player.game.emplace(player.context, GhostRace{match::Playhead(in_version_1(setup))});
        EXPECT_EQ(player.context.round->setup(), setup);
    }
}

TEST(OldRules, TheirBestScoreIsStillTheOneToBeat) {
    constexpr Rules rich{.board = {6, 4}, .edges = Edges::walls, .food = 21};
    Player player;
    store_win(player, {rich}, 500, 3);
    player.game.emplace(player.context, RoundChoice{{rich}});
    player.press(Key::space);
    player.wait(2s);
    EXPECT_THAT(player.texts(), Contains("Game over"));
    EXPECT_THAT(player.texts(), Not(Contains("New record!")));
    EXPECT_EQ(player.archive.overview().get().size(), 1U);
}

TEST(OldRules, TheirStarsAndDailyResultsStay) {
    Player player;
    store_win(player, levels::campaign_level(1).setup, 50, 3);
    store_win(player, levels::daily_setup(player.context.today()), 70, 3);
    player.open({"campaign.title"});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("3 of 144")));
    player.press(Key::escape);
    player.click(player.context.text["daily.title"]);
    player.click(player.context.text["daily.copy"]);
    EXPECT_EQ(player.host.clipboard, "Snake daily 2026-03-14: 70 points, streak 1");
}

}  // namespace
}  // namespace snake::screens
