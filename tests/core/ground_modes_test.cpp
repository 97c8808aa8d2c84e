// The modes that put things in a snake's way.

#include <gmock/gmock.h>

#include "core/mode_boards.hpp"
#include "snake/queries.hpp"

namespace snake::test {
namespace {

using namespace piece_kinds;
using testing::IsEmpty;
using testing::SizeIs;

/// A roomy board with that in its top left corner.
Picture roomy(Picture corner) {
    corner.resize(12);
    for (std::string& row : corner) {
        row.resize(16, '.');
    }
    return corner;
}

TEST(Arrows, ATurnLeavesOneThatSendsTheHeadOnAndIsUsedUp) {
    State state = with({Mode::arrows}, {".....", ".A...", ".....", "....."});
    go(state, ".D");
    ASSERT_THAT(state.pieces, SizeIs(1));
    EXPECT_EQ(state.pieces[0].cell, (Cell{2, 1}));
    EXPECT_EQ(state.pieces[0].direction, Direction::down);
    go(state, "RUL");
    EXPECT_EQ(next_heading(state, 0, Direction::up), Direction::down);
    EXPECT_TRUE(happened_to(go(state, "U"), EventKind::passed, arrow));
    EXPECT_EQ(state.snakes[0].head(), (Cell{2, 2}));
    EXPECT_EQ(std::ranges::count(state.pieces, Cell{2, 1}, &Piece::cell), 0);
}

TEST(Arrows, EnteringAgainstOneIsACrashEvenWhereARivalsTailMakesWay) {
    for (const Picture& picture : {Picture{"A...", "...."}, Picture{"A>B.", "...."}}) {
        State state = with({Mode::arrows}, picture);
        state.pieces = {{arrow, {1, 0}, Direction::left, 0, 9}};
        EXPECT_FALSE(survives(state, "."));
    }
}

TEST(Arrows, OneFadesInTimeAndAtOnceIfItPointsAtAWall) {
    State state = with({Mode::arrows}, {"A....", "...#."});
    state.pieces = {{arrow, {0, 1}, Direction::right, 0, 2},
                    {arrow, {2, 1}, Direction::right, 0, 9}};
    go(state, ".");
    EXPECT_THAT(state.pieces, SizeIs(1));
    go(state, ".");
    EXPECT_THAT(state.pieces, IsEmpty());
}

TEST(Arrows, OneCannotHoldAStoppedSnakeForGood) {
    State state = with({Mode::arrows, Mode::zen}, {"A...", "B<..", "...."});
    state.pieces = {{arrow, {0, 0}, Direction::down, 0, 9}};
    go(state, ".R");
    EXPECT_EQ(state.snakes[0].head(), (Cell{1, 0}));
}

TEST(Arrows, ThoseByAHeadThatChangesEndsGo) {
    State state = with({Mode::arrows, Mode::flip}, {".>>>>A*.", "........"});
    state.pieces = {{arrow, {0, 0}, Direction::right, 0, 9}};
    EXPECT_TRUE(survives(state, ".."));
}

const Picture minefield{"A.......",  //
                        "..M.....",  //
                        "........",  //
                        "........"};

TEST(Mines, EachFoodPlantsOneWhoseSquareIsAwayFromTheHead) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        State state = with({Mode::mines}, roomy({"A*"}));
        state.seed = seed;
        EXPECT_TRUE(happened_to(go(state, "."), EventKind::placed, mine));
        EXPECT_GT(distance(state.grid, state.pieces.at(0).cell, state.snakes[0].head()), 4);
    }
}

TEST(Mines, TheSquareEndsAtAWalledEdgeAndGoesOnOverAWrappingOne) {
    EXPECT_THAT(cells_round_mine(Grid({5, 5}, Edges::walls), {0, 0}),
                testing::UnorderedElementsAre(Cell{1, 0}, Cell{1, 1}, Cell{0, 1}));
    EXPECT_THAT(cells_round_mine(Grid({5, 5}, Edges::wrap), {0, 0}),
                testing::AllOf(testing::SizeIs(8), testing::Contains(Cell{4, 4})));
}

TEST(Mines, AHeadThatGoesStraightPastIsOutInTime) {
    State state = with({Mode::mines}, minefield);
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, mine));
    EXPECT_EQ(state.pieces.at(0).value, fuse_steps);
    EXPECT_TRUE(happened_to(go(state, "..."), EventKind::removed, mine));
    EXPECT_EQ(picture_of(state), (Picture{"....A...", "........", "........", "........"}));
}

TEST(Mines, TheBlastKillsAHeadThatIsStillThereAndTheMineIsSolid) {
    const State state = with({Mode::mines}, minefield);
    EXPECT_TRUE(survives(state, "..."));
    EXPECT_FALSE(survives(state, "...D"));
    EXPECT_FALSE(survives(state, "..D"));
    EXPECT_TRUE(survives(with({Mode::mines, Mode::zen}, minefield), "...D"));
}

TEST(Mines, ASquareReachesAcrossAWrappingEdge) {
    State state = with({Mode::mines}, {"....A.", "M.....", "......", "......"}, Edges::wrap);
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, mine));
}

TEST(Mines, AHeadThatChangesEndsIntoALitSquareGetsAWholeFuse) {
    State state = with({Mode::mines, Mode::flip}, {"..>>>>A*", "..M....."});
    state.pieces[0].value = 2;
    go(state, ".");
    EXPECT_EQ(state.pieces.at(0).value, fuse_steps);
}

TEST(Mines, ABlastLightsANeighbour) {
    State state = with({Mode::mines}, {"A.......", "..M.....", "........", "..M....M"});
    go(state, "....");
    ASSERT_THAT(state.pieces, SizeIs(2));
    EXPECT_EQ(state.pieces[0].value, fuse_steps);
    EXPECT_EQ(state.pieces[1].value, std::nullopt);
}

TEST(Statues, TheBodysShapeSetsOnceTheTailAndTheHeadHaveLeft) {
    State state = with({Mode::statues}, {"..............",  //
                                         "..............",  //
                                         "..>A*.........",  //
                                         "..............",  //
                                         ".............."});
    go(state, "..");
    EXPECT_EQ(picture_of(state)[2], "..s>>A........");
    go(state, ".");
    EXPECT_EQ(picture_of(state)[2], "..Ss>>A.......");
    go(state, "..");
    EXPECT_EQ(picture_of(state)[2], "..SSS.>>A.....");
}

TEST(Statues, AStoneCrumblesWhenItsFoodsAreEaten) {
    State state = with({Mode::statues}, {"A**.", "S..."});
    state.pieces[0].value = 2;
    go(state, ".");
    EXPECT_EQ(pieces_of(state, stone).at(0).value, 1);
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::removed, stone));
    EXPECT_THAT(pieces_of(state, stone), IsEmpty());
}

TEST(Statues, ClayThatWouldShutAWayGoes) {
    State state = with({Mode::statues}, {"..#.......",  //
                                         "..s....A..",  //
                                         "..#......."});
    state.pieces[0].value = 2;
    go(state, ".");
    EXPECT_THAT(state.pieces, IsEmpty());
}

TEST(Statues, NoFoodIsServedInAPocketOrABlindAlley) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        State state = with({Mode::bonus}, {"A*..S.S",  //
                                           ".....S.",  //
                                           "...SSSS",  //
                                           "......."});
        state.seed = seed;
        state.rules.food = 1;
        go(state, ".");
        const Cell cell = state.food.at(0).cell;
        EXPECT_LT(cell.x, 4) << seed;
        EXPECT_NE(cell, (Cell{3, 3})) << seed;
    }
}

TEST(Statues, StonesByAHeadThatChangesEndsAreClayAgain) {
    State state = with({Mode::statues, Mode::flip}, {"SS>>>>A*", "........"});
    state.pieces[0].value = state.pieces[1].value = 3;
    go(state, ".");
    EXPECT_EQ(picture_of(state)[0], "ssA<<<<<");
}

TEST(Hedges, GrowAsTheHeadLeavesThemAndWitherBehindTheTail) {
    State state = with({Mode::hedges}, {"..............",  //
                                        ">>>>A.........",  //
                                        ".............."});
    go(state, ".......");
    EXPECT_EQ(picture_of(state), (Picture{".......WWww...",  //
                                          ".......>>>>A..",  //
                                          ".......WWww..."}));
}

TEST(Hedges, LineTheOutsideOfABendAndSpareFood) {
    State state = with({Mode::hedges}, {"..*.",  //
                                        ">>A.",  //
                                        "...."});
    go(state, "D");
    EXPECT_EQ(picture_of(state), (Picture{"..*.",  //
                                          ".>vw",  //
                                          "..A."}));
}

TEST(Hedges, WitherBesideAHeadThatFollowsItsOwnTail) {
    State state = with({Mode::hedges}, {".......",  //
                                        ".>>>>v.",  //
                                        ".A<<<<.",  //
                                        "......."});
    go(state, "UR...DL...UR..");
    EXPECT_EQ(state.snakes[0].head(), (Cell{4, 1}));
    EXPECT_TRUE(survives(state, "U"));
}

TEST(Hedges, AHedgeIsSolidAndASproutIsNot) {
    EXPECT_FALSE(survives(with({Mode::hedges}, {">AW", "..."}), "."));
    EXPECT_TRUE(survives(with({Mode::hedges}, {">Aw", "..."}), "."));
}

State with_a_gate(const Picture& picture) {
    State state = with({Mode::gates}, picture);
    state.pieces = {{gate, {2, 1}, Direction::down, 0, {}, Cell{2, 2}},
                    {gate, {2, 2}, Direction::up, 0, {}, Cell{2, 1}}};
    return state;
}

TEST(Gates, MoveAHeadIntoTheOtherLane) {
    State state = with_a_gate({"....", ">A..", "....", "...."});
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::passed, gate));
    go(state, ".");
    EXPECT_EQ(state.snakes[0].head(), (Cell{3, 2}));
}

TEST(Gates, DoNothingFromTheSideAndKillWhereTheOtherLaneIsTaken) {
    State state = with_a_gate({".>A.", "....", "....", "...."});
    go(state, "D..");
    EXPECT_EQ(state.snakes[0].head(), (Cell{2, 3}));
    EXPECT_FALSE(survives(with_a_gate({".....", ">A...", ".>>B.", "....."}), "."));
}

TEST(Gates, EverySecondFoodAddsOne) {
    State state = with({Mode::gates}, roomy({"A**"}));
    go(state, ".");
    EXPECT_THAT(state.pieces, IsEmpty());
    go(state, ".");
    ASSERT_THAT(state.pieces, SizeIs(2));
    EXPECT_EQ(state.pieces[0].link, state.pieces[1].cell);
    EXPECT_EQ(shifted(state.pieces[1].cell, *state.pieces[1].direction), state.pieces[0].cell);
}

TEST(Gates, OnABoardThatHasItsFillANewOneTakesThePlaceOfTheOldest) {
    Picture picture(6, "............");
    picture[0] = ".......A**..";
    State state = with_a_gate(picture);
    go(state, "..");
    ASSERT_THAT(state.pieces, SizeIs(2));
    EXPECT_NE(state.pieces[0].cell, (Cell{2, 1}));
}

TEST(Bridges, AHeadLeapsARunInOneStepAndEatsWhereItLands) {
    State state = with({Mode::bridges}, {">A===*.", "......."});
    const EventList events = go(state, ".");
    EXPECT_EQ(picture_of(state)[0], ">>===A.");
    EXPECT_TRUE(happened(events, EventKind::ate));
    EXPECT_TRUE(happened_to(events, EventKind::passed, bridge));
}

TEST(Bridges, ALeapIntoAWallOrOffTheBoardIsACrashButWraps) {
    EXPECT_FALSE(survives(with({Mode::bridges}, {"A=#", "..."}), "."));
    EXPECT_FALSE(survives(with({Mode::bridges}, {"A==", "..."}), "."));
    State state = with({Mode::bridges}, {".A==", "...."}, Edges::wrap);
    go(state, ".");
    EXPECT_EQ(picture_of(state)[0], "A.==");
}

TEST(Bridges, EverySecondFoodAddsOneWithRoomToLand) {
    State state = with({Mode::bridges}, roomy({"A**"}));
    go(state, ".");
    EXPECT_THAT(state.pieces, IsEmpty());
    go(state, ".");
    for (const Direction way : directions) {
        EXPECT_TRUE(state.grid.neighbour(state.pieces.at(0).cell, way));
    }
}

TEST(Bridges, NeedNotBeCoveredToWin) {
    State state = with({Mode::bridges}, {"v<<",  //
                                         "A*="});
    EXPECT_TRUE(walk(state, "R").won);
}

State hunted(const Picture& picture, std::optional<Direction> way, int steps) {
    State state = with({Mode::hunter}, picture);
    state.pieces[0].direction = way;
    state.pieces[0].value = steps;
    return state;
}

TEST(Hunter, GoesWhereItShowedAtHalfTheSnakesPace) {
    State state = hunted({"......>A........", "T..............."}, Direction::right, 2);
    for (int prowl = 0; prowl < 3; ++prowl) {
        const Piece shown = state.pieces.at(0);
        go(state, ".");
        EXPECT_EQ(state.pieces.at(0).cell, shown.cell);
        go(state, ".");
        EXPECT_EQ(state.pieces.at(0).cell, shifted(shown.cell, *shown.direction));
    }
}

TEST(Hunter, WaitsByTheBodyAndBitesTheTailAsItPasses) {
    State state = hunted({">>>>>>>>>>>A......",  //
                          ".....T............"},
                         Direction::up, 2);
    state.snakes[0].score = 30;
    go(state, "..");
    EXPECT_EQ(state.snakes[0].length(), 12);
    EXPECT_THAT(go(state, ".."), testing::Contains(Event{EventKind::cut, 0, {5, 0}, hunter, -20}));
    EXPECT_EQ(picture_of(state), (Picture{"......>>>>>>>>>A..",  //
                                          ".....t............"}));
    EXPECT_EQ(state.snakes[0].score, 10);
}

TEST(Hunter, LeavesAHeadAndANeckAndNoDebt) {
    State state = hunted({">>>A...", "..T...."}, Direction::up, 1);
    go(state, ".");
    EXPECT_EQ(state.snakes[0].length(), 2);
    EXPECT_EQ(state.snakes[0].score, 0);
    EXPECT_TRUE(survives(hunted({">A.....", ".T....."}, Direction::up, 1), "."));
}

TEST(Hunter, FleesAsFastAsAHeadComes) {
    State state = hunted({"A...T......."}, std::nullopt, 1);
    go(state, "....");
    EXPECT_EQ(picture_of(state)[0], "....A..T....");
}

TEST(Hunter, CaughtItIsWorthAFoodAndStaysAwayUntilTheThird) {
    State state = hunted(roomy({"At***"}), std::nullopt, 9);
    go(state, "...");
    EXPECT_THAT(state.pieces, IsEmpty());
    EXPECT_EQ(state.snakes[0].score, 30);
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::placed, hunter));
}

}  // namespace
}  // namespace snake::test
