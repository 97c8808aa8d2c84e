#include "snake/step.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "snake/queries.hpp"
#include "support/invariants.hpp"
#include "support/moves.hpp"
#include "support/picture.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;

/// The board after a step for each of `steps`, which must not depend on who has which seat.
Picture after(const Picture& before, std::initializer_list<std::string_view> steps,
              Edges edges = Edges::walls) {
    State state = state_from(before, edges);
    State reseated = state;
    std::ranges::reverse(reseated.snakes);
    for (const std::string_view letters : steps) {
        step(state, turns_from(letters));
        step(reseated, turns_from(std::string(letters.rbegin(), letters.rend())));
        EXPECT_EQ(broken_invariant(state), std::nullopt);
    }
    std::ranges::reverse(reseated.snakes);
    EXPECT_TRUE(reseated == state) << "the order of the seats mattered";
    return picture_of(state);
}

TEST(Step, MovesOneCellAndTheBodyFollowsThroughBends) {
    EXPECT_EQ(after({">>>A.",  //
                     ".....",  //
                     "....."},
                    {".", "D", "L"}),
              (Picture{"...>v",  //
                       "...A<",  //
                       "....."}));
}

TEST(Step, IgnoresATurnBackAtAnyLength) {
    EXPECT_EQ(after({".A."}, {"L"}), Picture{"..A"});
    EXPECT_EQ(after({">A."}, {"L"}), Picture{".>A"});
    EXPECT_EQ(after({">>A."}, {"L"}), Picture{".>>A"});
}

TEST(Step, EatingGrowsInTheSameStepAndScoresTen) {
    State state = state_from({">A*."});
    EXPECT_EQ(step(state), Events{.ate = 0b1});
    EXPECT_EQ(picture_of(state), Picture{">>A."});
    EXPECT_EQ(state.snakes[0].score, 10);
    EXPECT_EQ(step(state), Events{});
    EXPECT_EQ(picture_of(state), Picture{".>>A"});
}

TEST(Step, ASnakeOfFourCirclesATwoByTwoBlockForEver) {
    const Picture start{">v.",  //
                        "A<."};
    State state = state_from(start);
    for (int lap = 0; lap < 1000; ++lap) {
        for (const char* turn : {"U", "R", "D", "L"}) {
            step(state, turns_from(turn));
        }
    }
    EXPECT_EQ(state.steps, 4000);
    EXPECT_EQ(picture_of(state), start);
}

TEST(Step, ASnakeOfFiveBitesItself) {
    EXPECT_EQ(after({">>v",  //
                     ".A<"},
                    {"U"}),
              (Picture{">>v",  //
                       ".a<"}));
}

TEST(Step, ACrashKeepsTheBodyAndScoreAndEndsTheRound) {
    State state = state_from({">A*#."});
    step(state);
    EXPECT_EQ(step(state), Events{.died = 0b1});
    EXPECT_EQ(picture_of(state), Picture{">>a#."});
    EXPECT_EQ(state.snakes[0].score, 10);
    EXPECT_EQ(state.phase, Phase::over);
}

TEST(Step, DoesNothingUnlessPlaying) {
    for (const Phase phase : {Phase::ready, Phase::paused, Phase::over, Phase::won}) {
        State state = state_from({">A*."});
        state.phase = phase;
        const State before = state;
        EXPECT_EQ(step(state, turns_from("U")), Events{});
        EXPECT_EQ(state, before);
    }
}

TEST(Edges, SolidOnesLieOutsideTheBoard) {
    EXPECT_EQ(after({">A."}, {"."}), Picture{".>A"});
    EXPECT_EQ(after({">A."}, {".", "."}), Picture{".>a"});
    EXPECT_EQ(after({".A<"}, {".", "."}), Picture{"a<."});
    EXPECT_EQ(after({".", "A", "^"}, {".", "."}), (Picture{"a", "^", "."}));
    EXPECT_EQ(after({"v", "A", "."}, {".", "."}), (Picture{".", "v", "a"}));
}

TEST(Edges, AllFourWrapToTheOppositeCellAlsoWithATurnStraightAfter) {
    struct Case {
        Picture before;
        Picture wrapped;
        std::string_view turn;
        Picture turned;
    };
    // clang-format off
    const std::vector<Case> cases{
        {{"....", "..>A", "...."}, {"....", "A..>", "...."}, "U", {"A...", "^...", "...."}},
        {{"....", "A<..", "...."}, {"....", "<..A", "...."}, "D", {"....", "...v", "...A"}},
        {{".A..", ".^..", "...."}, {".^..", "....", ".A.."}, "R", {"....", "....", ".>A."}},
        {{"....", ".v..", ".A.."}, {".A..", "....", ".v.."}, "L", {"A<..", "....", "...."}},
        {{"..>A", "....", "...."}, {"A..>", "....", "...."}, "U", {"^...", "....", "A..."}},
    };
    // clang-format on
    for (const auto& [before, wrapped, turn, turned] : cases) {
        EXPECT_EQ(after(before, {"."}, Edges::wrap), wrapped);
        EXPECT_EQ(after(before, {".", turn}, Edges::wrap), turned);
    }
}

TEST(Edges, WhatLiesAcrossOneCountsInTheSameStep) {
    EXPECT_EQ(after({"*.>A"}, {"."}, Edges::wrap), Picture{"A.>>"});
    EXPECT_EQ(after({"#.>A"}, {"."}, Edges::wrap), Picture{"#.>a"});
    EXPECT_EQ(after({">>>A", "...."}, {"."}, Edges::wrap), (Picture{"A>>>", "...."}));
    EXPECT_EQ(after({">A", ".."}, {"."}, Edges::wrap), (Picture{"A>", ".."}));
}

TEST(Rivals, HeadsThatSwapCellsBothDie) {
    EXPECT_EQ(after({">AB<"}, {".."}), Picture{">ab<"});
    EXPECT_EQ(after({"B<.>A"}, {".."}, Edges::wrap), Picture{"b<.>a"});
    // Each of these heads is also a tail that is leaving.
    EXPECT_EQ(after({"A", "B"}, {"DU"}), (Picture{"a", "b"}));
}

TEST(Rivals, HeadsThatMeetAllDieAndFoodBetweenThemStays) {
    EXPECT_EQ(after({">>A.B<"}, {".."}), Picture{">>a.b<"});
    EXPECT_EQ(after({">A*B<",  //
                     "..C..",  //
                     "..^.."},
                    {"..."}),
              (Picture{">a*b<",  //
                       "..c..",  //
                       "..^.."}));
}

TEST(Rivals, AHeadMayFollowATailUnlessThatSnakeEats) {
    EXPECT_EQ(after({">A>B."}, {".."}), Picture{".>A>B"});
    EXPECT_EQ(after({">A>B*"}, {".."}), Picture{">a>>B"});
    EXPECT_EQ(after({">A>B#"}, {".."}), Picture{".>Ab#"});
}

TEST(Rivals, ABodyBlocksInTheStepOfItsDeathAndNeverAfter) {
    EXPECT_EQ(after({">>A#",  //
                     ".B..",  //
                     ".^.."},
                    {".."}),
              (Picture{">>a#",  //
                       ".b..",  //
                       ".^.."}));
    EXPECT_EQ(after({">>A#",  //
                     "....",  //
                     ".B..",  //
                     ".^.."},
                    {"..", ".."}),
              (Picture{">Ba#",  //
                       ".^..",  //
                       "....",  //
                       "...."}));
}

TEST(Rivals, TheRoundGoesOnUntilTheLastOneDies) {
    State state = state_from({">A#",  //
                              ">B*",  //
                              "..."});
    EXPECT_EQ(step(state), (Events{.ate = 0b10, .died = 0b01}));
    EXPECT_EQ(state.phase, Phase::playing);
    EXPECT_EQ(step(state), Events{.died = 0b10});
    EXPECT_EQ(state.phase, Phase::over);
}

TEST(Rivals, EightEachTakeTheirOwnTurn) {
    EXPECT_EQ(after({"........",  //
                     "ABCDEFGH",  //
                     "........"},
                    {"UDDUUUDU"}),
              (Picture{"A..DEF.H",  //
                       "........",  //
                       ".BC...G."}));
}

TEST(Win, ComesOnCoveringEveryOpenCell) {
    State state = state_from({">A*#~"});
    state.rules.food = 1;
    EXPECT_EQ(step(state), (Events{.ate = 0b1, .won = true}));
    EXPECT_EQ(picture_of(state), Picture{">>A#~"});
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(Win, IsNotForRivalsThatFillTheBoardTogether) {
    State state = state_from({">A*", ">B*"});
    state.rules.food = 2;
    EXPECT_EQ(step(state), Events{.ate = 0b11});
    EXPECT_EQ(state.phase, Phase::playing);
}

TEST(Win, LengthHasNoCapButTheLargestBoard) {
    constexpr int side = max_board_side;
    Picture picture(side, std::string(side, '.'));
    picture[0][0] = 'A';
    State state = state_from(picture, Edges::wrap);
    while (state.phase == Phase::playing && state.steps < state.open_cells) {
        const Direction direction = tour_direction(state.steps, side);
        const Cell ahead = *state.grid.neighbour(state.snakes[0].head(), direction);
        state.food.push_back({ahead});
        state.grid[ahead] = Tile::food;
        step(state, {.by_seat = {direction}});
    }
    EXPECT_EQ(state.phase, Phase::won);
    EXPECT_EQ(state.snakes[0].length(), 65'536);
    EXPECT_EQ(state.snakes[0].score, 655'350);
}

TEST(Speed, RisesAfter3And8And15And25Foods) {
    State state = state_from({"A" + std::string(40, '*')});
    state.rules.rising_speed = true;
    for (const auto& [foods, ms] : {std::pair{3, 300}, {8, 180}, {15, 135}, {25, 100}, {39, 75}}) {
        while (state.steps < foods) {
            ASSERT_EQ(step_ms(state), ms) << "after " << state.foods_eaten << " foods";
            ASSERT_TRUE(step(state).ate[0]);
        }
    }
    state.rules.rising_speed = false;
    EXPECT_EQ(step_ms(state), 100);
}

TEST(Speed, BoostHalvesTheStepOfALoneSnakeOnly) {
    State alone = state_from({"A..."});
    alone.rules.step_ms = 135;
    step(alone, {.boost = true});
    EXPECT_EQ(alone.elapsed, 67'500us);
    EXPECT_EQ(picture_of(alone), Picture{".A.."});
    step(alone);
    EXPECT_EQ(alone.elapsed, 202'500us);

    EXPECT_EQ(step_duration(state_from({"A.B."}), true), 100ms);
}

}  // namespace
}  // namespace snake::test
