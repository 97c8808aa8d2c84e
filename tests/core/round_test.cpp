#include "snake/round.hpp"

#include <gtest/gtest.h>

#include "snake/queries.hpp"
#include "support/moves.hpp"
#include "support/picture.hpp"

namespace snake::test {
namespace {

using enum Direction;

/// A playing round on this board, with its food out of the way:
///
///     .......
///     .......
///     .>>A...
///     .......
///     .......
Round small_round(int length = 3) {
    Setup setup{.rules = {.board = {7, 5}, .edges = Edges::walls, .length = length}};
    while (initial_state(setup).food[0].cell != Cell{0, 4}) {
        ++setup.seed;
    }
    Round round(setup);
    round.play();
    return round;
}

Picture after(std::string_view moves, int length = 3) {
    Round round = small_round(length);
    play(round, moves);
    return picture_of(round.state());
}

TEST(Presses, UpThenLeftWithinOneStepMakesBothTurns) {
    EXPECT_EQ(after("UL.."), (Picture{".......",  //
                                      "..A<...",  //
                                      "...^...",  //
                                      ".......",  //
                                      "*......"}));
}

TEST(Presses, TenDoNotPileUp) {
    EXPECT_EQ(after("URDRURDRUR...."), (Picture{".......",  //
                                                "....v..",  //
                                                "....v..",  //
                                                "....A..",  //
                                                "*......"}));
}

TEST(Presses, AHeldKeyAddsNoSpeedAndTakesNoPlaceInTheQueue) {
    EXPECT_EQ(after("RRRRRRRR"), after(""));
    EXPECT_EQ(after("RRRR.RRRR."), after(".."));
    EXPECT_EQ(after("UUUUL.."), after("U.L."));
}

TEST(Presses, AReverseIsDroppedAtAnyLength) {
    for (const int length : {1, 2, 3}) {
        EXPECT_EQ(after("LU.", length), after("U.", length));
        EXPECT_EQ(after("UDL..", length), after("U.L.", length));
    }
}

TEST(Presses, EachSeatHasItsOwnQueue) {
    Round round({.seats = 2});
    EXPECT_TRUE(round.press(1, down));
    EXPECT_EQ(round.next_turn(0), std::nullopt);
    EXPECT_EQ(round.next_turn(1), down);
    round.advance();
    EXPECT_EQ(round.state().snakes[0].heading, right);
    EXPECT_EQ(round.state().snakes[1].heading, down);
    EXPECT_THROW(round.press(2, up), std::out_of_range);
}

TEST(TurnQueue, HoldsThreeTurnsAndGivesThemInOrder) {
    TurnQueue queue;
    EXPECT_TRUE(queue.press(up, right));
    EXPECT_TRUE(queue.press(left, right));
    EXPECT_TRUE(queue.press(down, right));
    EXPECT_FALSE(queue.press(right, right));
    EXPECT_EQ(queue.take(), up);
    EXPECT_TRUE(queue.press(right, up));
    for (const Direction expected : {left, down, right}) {
        EXPECT_EQ(queue.next(), expected);
        EXPECT_EQ(queue.take(), expected);
    }
    EXPECT_EQ(queue.take(), std::nullopt);
}

TEST(Phases, AReadyRoundWaitsUntilItIsStarted) {
    Round round({});
    round.advance();
    round.pause();
    EXPECT_EQ(round.state(), initial_state({}));
    round.play();
    EXPECT_EQ(round.state().phase, Phase::playing);
}

TEST(Phases, AnyArrowStartsAReadyRoundAndCountsAsAPress) {
    for (const Direction direction : directions) {
        Round round({});
        round.press(0, direction);
        EXPECT_EQ(round.state().phase, Phase::playing);
        round.advance();
        EXPECT_EQ(round.state().snakes[0].heading, direction == left ? right : direction);
    }
}

TEST(Phases, ArrowsAndStepsDoNothingWhilePaused) {
    Round round = small_round();
    play(round, "U");
    round.pause();
    play(round, "L...");
    EXPECT_EQ(round.state().phase, Phase::paused);
    EXPECT_EQ(round.recording().steps(), 0);
    round.play();
    play(round, "..");
    EXPECT_EQ(picture_of(round.state()), after("U.."));
}

TEST(Phases, NothingChangesARoundThatHasEnded) {
    Round lost = small_round();
    play(lost, "....");
    Round won({.rules = {.board = {3, 2}, .food = 3}});
    play(won, "U.L..");
    EXPECT_EQ(lost.state().phase, Phase::over);
    EXPECT_EQ(won.state().phase, Phase::won);
    for (Round round : {lost, won}) {
        const Round before = round;
        EXPECT_FALSE(round.press(0, up));
        round.pause();
        round.play();
        round.advance();
        EXPECT_EQ(round.state(), before.state());
        EXPECT_EQ(round.recording(), before.recording());
    }
}

TEST(Phases, ADeadRivalsArrowsDoNothing) {
    Round round({.seats = 2, .walls = {{9, 6}}});
    round.play();
    ASSERT_EQ(round.advance().died, 0b01);
    EXPECT_FALSE(round.press(0, up));
    EXPECT_TRUE(round.press(1, up));
}

TEST(Phases, ARestartKeepsNothingOfTheLastRound) {
    const snake::Setup setup{{.edges = Edges::walls, .rising_speed = true, .food = max_food}};
    Round round(setup);
    play(round, "R..........UL");
    ASSERT_EQ(step_ms(round.state()), 135);

    round = Round(round.recording().setup());
    EXPECT_EQ(round.state(), initial_state(setup));
    EXPECT_EQ(step_ms(round.state()), 300);
    EXPECT_EQ(round.next_turn(0), std::nullopt);
    EXPECT_EQ(round.recording(), Recording(setup));
}

TEST(Recording, KeepsOnlyTheStepsWithATurnOrBoost) {
    Round round({});
    play(round, "R..U..");
    round.advance(true);
    const Recording& recording = round.recording();
    EXPECT_EQ(recording.steps(), 5);
    EXPECT_EQ(recording.entries().size(), 2U);
    EXPECT_EQ(recording.turns_at(1), Turns{});
    EXPECT_EQ(recording.turns_at(2), turns_from("U"));
    EXPECT_EQ(recording.turns_at(4), Turns{.boost = true});
    EXPECT_EQ(recording.turns_at(5), Turns{});
}

TEST(Recording, ItsFirstStepsAreTheRecordingAsItWasThen) {
    Round round({});
    play(round, "R..U..");
    const Recording earlier = round.recording();
    play(round, "L..D.");
    EXPECT_EQ(round.recording().first(4), earlier);
    EXPECT_EQ(round.recording().first(-1), Recording({}));
    EXPECT_EQ(round.recording().first(99), round.recording());
}

TEST(Recording, ARoundMadeFromOneIsPausedAndGoesOnAlike) {
    Round round({.rules = {.rising_speed = true, .food = 200}, .seed = 5});
    play(round, "R....U...");
    Round resumed(round.recording());
    EXPECT_EQ(resumed.state().phase, Phase::paused);

    resumed.play();
    play(round, "L.....U..");
    play(resumed, "L.....U..");
    EXPECT_EQ(resumed.state(), round.state());
    EXPECT_EQ(resumed.recording(), round.recording());
}

TEST(Recording, ARoundMadeFromAFinishedOneStaysOver) {
    Round round = small_round();
    play(round, "....");
    Round resumed(round.recording());
    resumed.play();
    EXPECT_EQ(resumed.state().phase, Phase::over);
    EXPECT_EQ(resumed.state(), round.state());
}

TEST(Recording, HasNoBoostAmongRivals) {
    Round round({.seats = 2});
    round.play();
    round.advance(true);
    EXPECT_TRUE(round.recording().entries().empty());
}

TEST(Recording, StepsAfterTheEndOfTheRoundAreNotReplayed) {
    Recording recording({{.edges = Edges::walls}});
    for (int count = 0; count < 100; ++count) {
        recording.append({});
    }
    EXPECT_EQ(replay(recording).steps, 17);
}

}  // namespace
}  // namespace snake::test
