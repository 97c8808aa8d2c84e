#include "match/round_runner.hpp"

#include <gmock/gmock.h>

namespace snake::match {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class RoundRunnerTest : public testing::Test {
protected:
    void run(Duration span, Duration frame = 10ms) {
        for (const Time end = now + span; now < end;) {
            now = std::min(now + frame, end);
            runner.update(now);
        }
    }

    Time now{1h};
    std::vector<Phase> observed;
    RoundRunner runner{Round({}), [this](const RoundRunner&, const EventList&) {
                           observed.push_back(runner.state().phase);
                       }};
};

TEST_F(RoundRunnerTest, KeepsTheSamePaceAtAnyRefreshRate) {
    runner.play(now);
    for (const int hertz : {24, 30, 60, 75, 144, 240, 1000}) {
        const auto before = runner.state().steps;
        run(10s, Duration(1s) / hertz);
        EXPECT_EQ(runner.state().steps - before, 100) << hertz << " Hz";
    }
}

TEST_F(RoundRunnerTest, OnlyTheClockMovesTheSnake) {
    for (int press = 0; press < 50; ++press) {
        runner.steer(0, press % 2 == 0 ? Direction::up : Direction::right, now);
        run(10ms);
    }
    EXPECT_EQ(runner.state().steps, 5);
}

TEST_F(RoundRunnerTest, TimeSpentWaitingOrPausedIsNeverPlayed) {
    run(3s);
    runner.play(now);
    run(150ms);
    runner.pause();
    now += 1min;
    runner.play(now);
    run(49ms);
    EXPECT_EQ(runner.state().steps, 1);
    run(1ms);
    EXPECT_EQ(runner.state().steps, 2);
}

TEST_F(RoundRunnerTest, AGapOfOverHalfASecondPauses) {
    runner.play(now);
    run(500ms, 500ms);
    EXPECT_EQ(runner.state().steps, 5);
    run(501ms, 501ms);
    EXPECT_EQ(runner.state().phase, Phase::paused);
    EXPECT_EQ(runner.state().steps, 5);
}

TEST_F(RoundRunnerTest, ASlowFrameCostsOneStepAndNeverPauses) {
    runner.play(now);
    runner.update(now + 3s, 2990ms);
    EXPECT_EQ(runner.state().phase, Phase::playing);
    EXPECT_EQ(runner.state().steps, 1);
    runner.update(now + 6s, 2s);
    EXPECT_EQ(runner.state().phase, Phase::paused) << "a second of it was silence";
    EXPECT_EQ(runner.state().steps, 1);
}

TEST_F(RoundRunnerTest, BoostHalvesTheStepWithoutAJumpAndIsRecorded) {
    runner.play(now);
    run(140ms);
    runner.set_boost(true);
    runner.update(now);
    EXPECT_FLOAT_EQ(runner.progress(), 0.4F);
    run(30ms + 50ms);
    EXPECT_EQ(runner.state().steps, 3);
    EXPECT_EQ(replay(runner.round().recording()), runner.state());
    EXPECT_EQ(runner.state().elapsed, 200ms);
}

TEST_F(RoundRunnerTest, ReportsEachStepAndEachChangeOfPhaseOnce) {
    runner.pause();
    runner.steer(0, Direction::up, now);
    runner.play(now);
    run(100ms);
    runner.pause();
    runner.pause();
    EXPECT_THAT(observed, ElementsAre(Phase::playing, Phase::playing, Phase::paused));
}

class CrashGrace : public RoundRunnerTest {
protected:
    /// Runs up to the moment of a step into the wall.
    CrashGrace() {
        runner = {Round({{.board = {4, 4}, .edges = Edges::walls}}),
                  [](const RoundRunner&, const EventList&) {}};
        runner.set_assists({.crash_grace = true});
        runner.play(now);
        run(200ms);
    }
};

TEST_F(CrashGrace, WaitsATenthOfASecondAndNoLonger) {
    run(90ms);
    EXPECT_EQ(runner.state().steps, 1);
    run(10ms);
    EXPECT_EQ(runner.state().phase, Phase::over);
    EXPECT_TRUE(runner.assisted());
}

TEST_F(CrashGrace, ASavingTurnIsTakenAtOnceAndGetsAWholeStep) {
    run(60ms);
    runner.steer(0, Direction::up, now);
    runner.update(now);
    EXPECT_EQ(runner.state().snakes[0].head(), (Cell{3, 1}));
    run(90ms);
    EXPECT_EQ(runner.state().steps, 2);
    EXPECT_EQ(replay(runner.round().recording()), runner.state());
}

}  // namespace
}  // namespace snake::match
