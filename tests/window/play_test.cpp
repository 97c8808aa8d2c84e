#include "window/player.hpp"

namespace snake::desktop {
namespace {

using namespace std::chrono_literals;

/// Longer than X waits before a held key repeats.
constexpr auto long_hold = 1s;

using Play = Player;

TEST_F(Play, OpensReadyOnTheClassicBoardAndSpaceStarts) {
    const StateLine ready = launch();
    EXPECT_EQ(ready.phase, "ready");
    EXPECT_EQ(ready.board, (Position{34, 24}));

    desktop.press(Key::p);
    desktop.press(Key::space);
    const StateLine started = next_line();
    EXPECT_EQ(started.phase, "playing");
    EXPECT_EQ(started.step, 0);
    EXPECT_EQ(started.food, ready.food);
    EXPECT_EQ(play_to_step(1).head(), (Position{18, 12}));
}

TEST_F(Play, ArrowsAndWasdSteer) {
    launch();
    start();
    for (const auto& [key, heading] : {std::pair{Key::up, "up"},
                                       {Key::right, "right"},
                                       {Key::w, "up"},
                                       {Key::d, "right"},
                                       {Key::down, "down"},
                                       {Key::left, "left"},
                                       {Key::s, "down"},
                                       {Key::a, "left"}}) {
        EXPECT_TRUE(steer(key, heading).alive);
    }
}

TEST_F(Play, TwoQuickTurnsAreBothMade) {
    launch({"--step-ms", "600"});
    desktop.press(Key::up);
    desktop.press(Key::left);
    EXPECT_EQ(play_to_step(1).head(), (Position{17, 11}));
    const StateLine second = play_to_step(2);
    EXPECT_EQ(second.head(), (Position{16, 11}));
    EXPECT_TRUE(second.alive);
}

// A busy machine can only take steps away, so it cannot break this bound.
TEST_F(Play, AHeldKeyAddsNoSpeed) {
    launch({"--step-ms", "500"});
    const auto began = Clock::now();
    desktop.hold(Key::right);
    std::this_thread::sleep_for(long_hold);
    desktop.release(Key::right);
    const StateLine paused = pause();
    EXPECT_LE(paused.step, (Clock::now() - began) / 500ms + 1);
}

TEST_F(Play, ShiftBoosts) {
    launch({"--step-ms", "100"});
    const auto began = Clock::now();
    desktop.hold(Key::shift);
    start();
    const auto outruns_the_plain_pace = [&](const StateLine& line) {
        return line.step > (Clock::now() - began) / 100ms + 2;
    };
    EXPECT_NO_THROW(play_until(outruns_the_plain_pace));
}

TEST_F(Play, EatingGrowsAndScoresUpToAWin) {
    launch({"--board", "2x2", "--length", "2", "--food", "2", "--step-ms", "600"});
    desktop.press(Key::up);
    desktop.press(Key::left);
    const StateLine fed = play_to_step(1);
    EXPECT_EQ(fed.score, 10);
    EXPECT_EQ(fed.body.size(), 3);
    EXPECT_EQ(play_to_step(2).phase, "won");
    still_picture();

    desktop.press(Key::p);
    EXPECT_EQ(next_line().body.size(), 2);
}

TEST_F(Play, APausedRoundIgnoresArrowsAndP) {
    launch();
    start();
    const StateLine paused = pause();
    desktop.press(Key::up);
    desktop.press(Key::p);
    still_picture();
    EXPECT_FALSE(game().log.next());

    desktop.press(Key::space);
    EXPECT_EQ(next_line().body, paused.body);
    EXPECT_EQ(play_to_step(paused.step + 1).heading, "right");
}

TEST_F(Play, AHeldSpacePausesOnlyOnce) {
    launch();
    start();
    desktop.hold(Key::space);
    play_until("paused");
    std::this_thread::sleep_for(long_hold);
    EXPECT_FALSE(game().log.next());
}

TEST_F(Play, AfterDeathPStartsAFreshRoundOfTheSameSeed) {
    const StateLine first = launch(short_round + Arguments{"--seed", "7"});
    start();
    const StateLine over = play_until("over");
    EXPECT_EQ(over.step, 3);
    EXPECT_FALSE(over.alive);

    desktop.press(Key::up);
    still_picture();
    EXPECT_FALSE(game().log.next());

    desktop.press(Key::p);
    const StateLine fresh = next_line();
    EXPECT_EQ(fresh.step, 0);
    EXPECT_EQ(fresh.phase, "playing");
    EXPECT_EQ(fresh.body, first.body);
    EXPECT_EQ(fresh.food, first.food);
    EXPECT_EQ(play_until("over").text, over.text);
}

TEST_F(Play, SpaceChoosesAgainOnTheResultCard) {
    launch(short_round);
    start();
    play_until("over");
    std::this_thread::sleep_for(long_hold);
    still_picture();
    desktop.press(Key::space);
    EXPECT_EQ(next_line().step, 0);
}

TEST_F(Play, RSetsUpAFreshRoundThatWaits) {
    const StateLine first = launch();
    start();
    desktop.press(Key::r);
    EXPECT_EQ(play_until("ready").body, first.body);
    still_picture();
    EXPECT_FALSE(game().log.next());
}

TEST_F(Play, WithoutASeedEachRoundHasOtherFood) {
    const StateLine first = launch(short_round + Arguments{"--food", "12"});
    start();
    play_until("over");
    desktop.press(Key::p);
    EXPECT_NE(next_line().food, first.food);
}

TEST_F(Play, UnderARussianLayoutTheKeysKeepTheirPlaces) {
    desktop.set_layout("ru");
    ASSERT_EQ(desktop.symbol(Key::p), "Cyrillic_ze");
    launch({"--preset", "garden", "--board", "17x17", "--length", "1", "--step-ms", "150"});
    steer(Key::w, "up");
    steer(Key::a, "left");
    steer(Key::s, "down");
    steer(Key::d, "right");
    play_until("over");
    desktop.press(Key::p);
    EXPECT_EQ(next_line().step, 0);
}

TEST_F(Play, UnderDvorakTheKeyThatPrintsPRestarts) {
    desktop.set_layout("us(dvorak)");
    ASSERT_EQ(desktop.symbol(Key::r), "p");
    launch(short_round);
    start();
    play_until("over");
    desktop.press(Key::r);
    EXPECT_EQ(next_line().step, 0);
}

}  // namespace
}  // namespace snake::desktop
