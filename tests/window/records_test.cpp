#include <gmock/gmock.h>

#include "desktop/game_command.hpp"
#include "window/player.hpp"

namespace snake::desktop {
namespace {

using Records = Player;

TEST_F(Records, AClosedRoundOpensPausedUnlessAFlagAsksForAnother) {
    launch({"--board", "9x9"});
    start();
    steer(Key::up, "up");
    const StateLine left = pause();
    const StateLine found = launch();
    EXPECT_EQ(found.phase, "paused");
    EXPECT_EQ(found.step, left.step);
    EXPECT_EQ(found.body, left.body);
    EXPECT_EQ(found.food, left.food);

    EXPECT_EQ(launch({"--preset", "garden"}).phase, "ready");
    EXPECT_EQ(launch().body, left.body);
}

TEST_F(Records, AProgramSteersItsSnakeAndAStuckOneHoldsNothingUp) {
    launch(
        {"--bot", "exec:while read -r line; do case $line in *seat*) ;; *) echo U ;; esac; done"});
    start();
    play_until([](const StateLine& line) { return line.heading == "up"; });
    launch({"--bot", "exec:sleep 600"});
    start();
    EXPECT_EQ(play_to_step(10).heading, "right");
}

TEST_F(Records, AKilledRoundGoesOn) {
    launch();
    start();
    play_to_step(25);
    kill();
    const StateLine found = launch();
    EXPECT_EQ(found.phase, "paused");
    EXPECT_GT(found.step, 0);
}

TEST_F(Records, AFinishedRoundIsPrintedByScoresAndCanBeRewound) {
    launch(short_round);
    start();
    const StateLine crash = play_until("over");
    desktop.press(Key::backspace);
    const StateLine rewound = next_line();
    EXPECT_EQ(rewound.phase, "paused");
    EXPECT_LT(rewound.step, crash.step);
    close();
    const Outcome scores = run(game_command({"scores", "--data-dir", data_folder.path()}));
    EXPECT_THAT(scores.output, testing::MatchesRegex("[^\n]*\"steps\":3,[^\n]*\n"));
}

TEST_F(Records, ZenIsFinishedFromThePauseCardAndHasAScore) {
    launch({"--mode", "zen,hedges"});
    start();
    const StateLine paused = pause();
    press({Key::right, Key::enter});
    const StateLine finished = next_line();
    EXPECT_EQ(finished.phase, "over");
    EXPECT_TRUE(finished.alive);
    EXPECT_EQ(finished.body, paused.body);
    close();
    const Outcome scores = run(game_command({"scores", "--data-dir", data_folder.path()}));
    EXPECT_THAT(scores.output, testing::HasSubstr(R"("modes":"zen,hedges")"));
}

}  // namespace
}  // namespace snake::desktop
