#include <gmock/gmock.h>

#include "match/round_runner.hpp"

namespace snake::match {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class MatchTest : public testing::Test {
protected:
    void run(Duration span, Duration frame = 10ms) {
        for (const Time end = now + span; now < end;) {
            now = std::min(now + frame, end);
            match.update(now);
        }
    }

    Time now{1h};
    std::vector<Phase> observed;
    RoundRunner match{Round({}), [this](const RoundRunner& seen, const Events&) {
                          observed.push_back(seen.state().phase);
                      }};
};

TEST_F(MatchTest, KeepsTheSamePaceAtAnyRefreshRate) {
    match.play(now);
    for (const int hertz : {24, 30, 60, 75, 144, 240, 1000}) {
        const auto before = match.state().steps;
        run(10s, Duration(1s) / hertz);
        EXPECT_EQ(match.state().steps - before, 100) << hertz << " Hz";
    }
}

TEST_F(MatchTest, OnlyTheClockMovesTheSnake) {
    for (int press = 0; press < 50; ++press) {
        match.steer(0, press % 2 == 0 ? Direction::up : Direction::right, now);
        run(10ms);
    }
    EXPECT_EQ(match.state().steps, 5);
}

TEST_F(MatchTest, TimeSpentWaitingOrPausedIsNeverPlayed) {
    run(3s);
    match.play(now);
    run(150ms);
    match.pause();
    now += 1min;
    match.play(now);
    run(49ms);
    EXPECT_EQ(match.state().steps, 1);
    run(1ms);
    EXPECT_EQ(match.state().steps, 2);
}

TEST_F(MatchTest, AGapOfOverHalfASecondPauses) {
    match.play(now);
    run(500ms, 500ms);
    EXPECT_EQ(match.state().steps, 5);
    run(501ms, 501ms);
    EXPECT_EQ(match.state().phase, Phase::paused);
    EXPECT_EQ(match.state().steps, 5);
}

TEST_F(MatchTest, BoostHalvesTheStepWithoutAJumpAndIsRecorded) {
    match.play(now);
    run(140ms);
    match.set_boost(true);
    match.update(now);
    EXPECT_FLOAT_EQ(match.progress(), 0.4F);
    run(30ms + 50ms);
    EXPECT_EQ(match.state().steps, 3);
    EXPECT_EQ(replay(match.round().recording()), match.state());
    EXPECT_EQ(match.state().elapsed, 200ms);
}

TEST_F(MatchTest, ReportsEachStepAndEachChangeOfPhaseOnce) {
    match.pause();
    match.steer(0, Direction::up, now);
    match.play(now);
    run(100ms);
    match.pause();
    match.pause();
    EXPECT_THAT(observed, ElementsAre(Phase::playing, Phase::playing, Phase::paused));
}

class CrashGrace : public MatchTest {
protected:
    /// Runs up to the moment of a step into the wall.
    CrashGrace() {
        match = {Round({{.board = {4, 4}, .edges = Edges::walls}}),
                 [](const RoundRunner&, const Events&) {}};
        match.set_assists({.crash_grace = true});
        match.play(now);
        run(200ms);
    }
};

TEST_F(CrashGrace, WaitsATenthOfASecondAndNoLonger) {
    run(90ms);
    EXPECT_EQ(match.state().steps, 1);
    run(10ms);
    EXPECT_EQ(match.state().phase, Phase::over);
    EXPECT_TRUE(match.assisted());
}

TEST_F(CrashGrace, ASavingTurnIsTakenAtOnceAndGetsAWholeStep) {
    run(60ms);
    match.steer(0, Direction::up, now);
    match.update(now);
    EXPECT_EQ(match.state().snakes[0].head(), (Cell{3, 1}));
    run(90ms);
    EXPECT_EQ(match.state().steps, 2);
    EXPECT_EQ(replay(match.round().recording()), match.state());
}

}  // namespace
}  // namespace snake::match
