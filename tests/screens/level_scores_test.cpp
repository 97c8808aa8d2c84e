#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/level_text.hpp"

namespace snake::screens {
namespace {

using test::Player;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Not;

void store_steps(Player& player, const Setup& setup, Phase phase, std::int64_t steps,
                 int score = 0) {
    player.archive.finish({Recording(setup)},
                          {.setup = setup, .phase = phase, .score = score, .steps = steps}, {});
}

TEST(LevelScores, WinsComeFirstByTheirSteps) {
    Player player;
    const formats::Level level = levels::campaign_level(1);
    store_steps(player, level.setup, Phase::won, 901, 500);
    store_steps(player, level.setup, Phase::over, 7, 900);
    store_steps(player, level.setup, Phase::won, 11, 50);
    const storage::ScoreBoard board =
        player.archive.score_board(storage::Category::of(level.setup, false)).get();
    std::vector<std::int64_t> steps;
    std::ranges::transform(board.best, std::back_inserter(steps),
                           [](const storage::Score& score) { return score.summary.steps; });
    EXPECT_THAT(steps, ElementsAre(11, 901, 7));
    EXPECT_THAT(board.history, ElementsAre(901, 11));

    player.open({"scores.title"});
    player.click(campaign_title(1, player.context.text));
    EXPECT_THAT(player.texts(), IsSupersetOf({"STEPS", "11", "3 / 3", "901", "1 / 3"}));
    EXPECT_THAT(player.texts(), Not(Contains("500")));
}

TEST(LevelScores, PuzzlesShareATileAndGoByMoves) {
    Player player;
    store_steps(player, levels::puzzle_level(1).setup, Phase::won, 77);
    store_steps(player, levels::puzzle_level(2).setup, Phase::won, 88);
    player.open({"scores.title"});
    player.wait(std::chrono::seconds(1));
    EXPECT_THAT(player.texts(), IsSupersetOf({"SOLVED", "2 / 40"}));
    player.click("Puzzle by puzzle");
    player.click(puzzle_title(2, player.context.text));
    EXPECT_THAT(player.texts(), IsSupersetOf({"MOVES", "PAR", "88"}));
    player.click("88");
    EXPECT_THAT(player.texts(), Contains("88 moves · Player"));
    EXPECT_THAT(player.texts(), Not(Contains("Race the ghost")));
}

TEST(LevelScores, EachRivalHasItsOwnTable) {
    const auto against = [](std::string_view rival) {
        return storage::Category::of(
            test::level_from(fmt::format("goal: outlast\nrival: {}", rival), ".>....<.\n........")
                .setup,
            false);
    };
    EXPECT_NE(against("easy"), against("hard"));
    EXPECT_EQ(describe(against("easy"), ui::Catalogue("en")), "Trail · Speed 4");
}

}  // namespace
}  // namespace snake::screens
