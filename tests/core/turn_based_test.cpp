#include <gtest/gtest.h>

#include "snake/turn_based_round.hpp"

namespace snake::test {
namespace {

using enum Direction;

class TurnBased : public testing::Test {
protected:
    /// Food lies on every free cell.
    TurnBasedRound round{{.rules = {.board = {3, 2}, .edges = Edges::walls, .length = 2, .food = 4},
                          .starts = {{{1, 0}, right}}}};
};

TEST_F(TurnBased, TakesOneStepForEachMove) {
    const auto events = round.move(right);
    EXPECT_TRUE(happened(events.value_or(EventList{}), EventKind::ate));
    EXPECT_EQ(round.state().steps, 1);
    EXPECT_EQ(round.state().snakes[0].head(), (Cell{2, 0}));
}

TEST_F(TurnBased, RefusesACrashAndAReversalAndChangesNothing) {
    const State before = round.state();
    EXPECT_FALSE(round.move(up));
    EXPECT_FALSE(round.move(left));
    EXPECT_EQ(round.state(), before);
    EXPECT_EQ(round.recording().steps(), 0);
}

TEST_F(TurnBased, UndoesAndRedoesEveryMoveOfAWonRound) {
    std::vector states{round.state()};
    for (const Direction way : {right, down, left, left}) {
        ASSERT_TRUE(round.move(way));
        states.push_back(round.state());
    }
    EXPECT_EQ(round.state().phase, Phase::won);
    EXPECT_FALSE(round.move(up));
    EXPECT_EQ(replay(round.recording()), round.state());

    for (int step = 3; step >= 0; --step) {
        ASSERT_TRUE(round.undo());
        EXPECT_EQ(round.state(), states[step]);
    }
    EXPECT_FALSE(round.undo());
    for (int step = 1; step <= 4; ++step) {
        ASSERT_TRUE(round.redo());
        EXPECT_EQ(round.state(), states[step]);
    }
    EXPECT_FALSE(round.redo());
}

TEST_F(TurnBased, ForgetsUndoneMovesAtANewOneButNotAtARefusedOne) {
    round.move(right);
    round.move(down);
    round.undo();
    round.undo();
    round.move(up);
    EXPECT_TRUE(round.redo());
    round.undo();
    round.move(down);
    EXPECT_FALSE(round.redo());
}

TEST(TurnBasedSetup, HasOneSnake) {
    EXPECT_THROW(TurnBasedRound({.seats = 2}), SetupError);
}

}  // namespace
}  // namespace snake::test
