// The modes that change the snake itself.

#include <gmock/gmock.h>

#include "core/mode_boards.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::test {
namespace {

using namespace piece_kinds;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Mirror, TheTwinLiesHalfATurnAway) {
    const State state = with({Mode::mirror}, {">A...", ".....", "....."});
    const Snake twin = mirrored(state.grid.size(), state.snakes[0]);
    EXPECT_EQ(twin.head(), (Cell{3, 2}));
    EXPECT_EQ(twin.body.back().cell, (Cell{4, 2}));
    EXPECT_EQ(twin.heading, Direction::left);
}

TEST(Mirror, WhatTheTwinEatsScoresAndGrowsBoth) {
    State state = with({Mode::mirror}, {">A....", "......", "...*.."});
    EXPECT_THAT(go(state, "."),
                testing::Contains(Event{EventKind::ate, 0, {3, 2}, Fruit::apple, 10}));
    go(state, ".");
    EXPECT_EQ(picture_of(state), (Picture{".>>A..", "......", "......"}));
}

TEST(Mirror, BothMayEatInOneStep) {
    State state = with({Mode::mirror}, {">A*...", "......", "...*.."});
    for (const Event& event : go(state, ".")) {
        EXPECT_EQ(event.points, 10);
    }
    go(state, ".");
    EXPECT_EQ(state.snakes[0].score, 20);
    EXPECT_EQ(state.snakes[0].length(), 4);
}

TEST(Mirror, ItIsTheEndIfTheTwinCrashesOrTheyMeet) {
    const std::vector<Picture> crashes{
        {">A....", "......", "...#.."},  // The twin meets a wall.
        {".....", ">A...", "....."},     // Both go for the centre.
        {"....", ".A..", "...."},        // They swap cells.
        {"..v...", "..v...", "..v...", "..>A..", "......", "......"},
    };
    for (const Picture& picture : crashes) {
        EXPECT_FALSE(survives(with({Mode::mirror}, picture), picture.size() > 3 ? "U" : "."));
    }
}

TEST(Mirror, ARivalsTwinIsSolid) {
    EXPECT_FALSE(survives(with({Mode::mirror}, {">A.....", ".......", "...>>B."}), "."));
    State state = with({Mode::mirror}, {">A.....", "....B..", "......."});
    EXPECT_EQ(step(state, turns_from(".D")).died.count(), 2U);
}

TEST(Mirror, TheTwinTakesKeysAndPushesCrates) {
    State state = with({Mode::mirror, Mode::keys}, {">A....", "L.....", "...K.."});
    go(state, ".");
    EXPECT_EQ(picture_of(state), (Picture{".>A...", "*.....", "......"}));
    state = with({Mode::mirror, Mode::crates}, {">A....", "......", "..xX.."});
    go(state, ".");
    EXPECT_EQ(picture_of(state)[2], "..*...");
}

TEST(Mirror, SnakesStartClearOfEveryTwinAndOfAMazesImage) {
    for (int seats = 1; seats <= 4; ++seats) {
        const State state = initial_state({.rules = {.board = {17, 15}, .modes = {Mode::mirror}},
                                           .seats = seats,
                                           .walls = {{6, 11}, {7, 11}, {12, 13}}});
        for (const Snake& snake : state.snakes) {
            EXPECT_EQ(snake.length(), 3);
            EXPECT_EQ(destination(state, snake, snake.heading).passage, Passage::open);
            const Snake twin = mirrored(state.grid.size(), snake);
            for (const Segment& segment : twin.body) {
                EXPECT_EQ(state.grid[segment.cell], Tile::free);
            }
        }
    }
}

TEST(Mirror, AnyFirstTurnIsSafe) {
    for (const char* turns : {"U..", "D......", "........"}) {
        EXPECT_TRUE(survives(first_state_with({Mode::mirror}), turns)) << turns;
    }
}

TEST(Mirror, ABoardWithNoRoomForTwinsIsRefused) {
    const snake::Setup setup{.rules = {.board = {2, 2}, .length = 1, .modes = {Mode::mirror}},
                             .walls = {{0, 0}}};
    EXPECT_THAT([&] { initial_state(setup); },
                testing::ThrowsMessage<SetupError>(testing::HasSubstr("no room for mirror")));
}

TEST(Mirror, TheTwinSeesInFogToo) {
    const State state = with({Mode::mirror, Mode::fog}, {">A......", "........"});
    EXPECT_TRUE(is_in_sight(state, {7, 1}, 1));
    EXPECT_FALSE(is_in_sight(state, {4, 1}, 1));
}

TEST(Mirror, HalfTheBoardIsAWin) {
    State state = with({Mode::mirror}, {">A*", "..."});
    EXPECT_TRUE(walk(state, ".").won);
}

TEST(Mirror, CellsThatAWallKeepsTheTwinFromAreNotNeededToWin) {
    State state = with({Mode::mirror}, {".>A*", "...#"});
    EXPECT_TRUE(walk(state, ".").won);
}

TEST(Mirror, ATwinsPoisonIsNoCut) {
    State state =
        with({Mode::mirror, Mode::poison, Mode::scraps}, {"v<....", ">A....", "......", "......"});
    state.items = {{{4, 3}, ItemKind::poison, 9, 9}};
    state.grid[{4, 3}] = Tile::item;
    EXPECT_TRUE(walk(state, "U").poisoned[0]);
    EXPECT_EQ(state.snakes[0].cuts, 0);
}

TEST(Mirror, APortalAndATwinsMealInOneStepEachTakeTheirOwnPair) {
    State state = with({Mode::mirror, Mode::portals}, {"A*..*.**", "........", "*..*...."});
    std::swap(state.food[2], state.food[5]);
    go(state, ".");
    EXPECT_EQ(picture_of(state), (Picture{">...A.*.", "........", "*......."}));
}

TEST(Mirror, ARandomWarpLeavesRoomForTheTwin) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        State state = with({Mode::mirror}, {"A..........", "...........", "...........",
                                            "#.#.#.#.#..", "..........."});
        state.grid.set_warps({{{1, 0}}});
        --state.open_cells;
        state.seed = seed;
        EXPECT_TRUE(survives(state, "....")) << seed;
    }
}

State with_an_echo(const Picture& picture, Modes more = {}) {
    more.set(Mode::echo);
    State state = with(more, picture, Edges::wrap);
    state.echoes.resize(state.snakes.size());
    return state;
}

TEST(Echo, FollowsSixCellsBehindTheTailAndIsAsLong) {
    State state = with_an_echo({">>A.................", "...................."});
    go(state, "........");
    EXPECT_THAT(state.echoes[0].body, IsEmpty());
    go(state, "......");
    EXPECT_EQ(picture_of(state)[0], "..............>>A...");
    ASSERT_THAT(state.echoes[0].body, SizeIs(3));
    EXPECT_EQ(state.echoes[0].body.front().cell, (Cell{7, 0}));
}

TEST(Echo, IsSolidButItsTrackAndItsLeavingTailAreNot) {
    State state = with_an_echo({">>A.....", "........"});
    const auto survives_with = [&](const Echo& echo) {
        state.echoes[0] = echo;
        return survives(state, ".");
    };
    EXPECT_FALSE(survives_with({.body = {{{4, 0}}, {{3, 0}}, {{3, 1}}}}));
    EXPECT_TRUE(survives_with({.body = {{{5, 0}}, {{4, 0}}, {{3, 0}}}}));
    EXPECT_TRUE(survives_with({.track = {{{3, 0}}}}));
}

TEST(Echo, HasHolesWhereItsSnakeHas) {
    State state = with_an_echo({">>A.....", "........"}, {Mode::holes});
    state.echoes[0].body = {{{2, 1}}, {{3, 1}}};
    EXPECT_FALSE(survives(state, "D"));
    EXPECT_TRUE(survives(state, ".D"));
}

TEST(Echo, DoesNotComeOutByAHead) {
    State state = with_an_echo({"A...", "...."});
    go(state, "....................");
    EXPECT_THAT(state.echoes[0].body, IsEmpty());
    EXPECT_THAT(state.echoes[0].track, SizeIs(6));
}

TEST(Echo, StartsAfreshWhenItsSnakeChangesEnds) {
    State state = with_an_echo({">A............*.....", "...................."}, {Mode::flip});
    go(state, "............");
    EXPECT_THAT(state.echoes[0].body, SizeIs(2));
    go(state, ".");
    EXPECT_EQ(state.echoes[0], Echo{});
}

TEST(Echo, GoesWithASnakeThatTheClosingWallsKill) {
    State state = initial_state(
        {.rules = {.board = {24, 9}, .modes = {Mode::echo}, .versus = Versus::last_alive},
         .seats = 3,
         .starts = {
             {{8, 0}, Direction::right}, {{8, 3}, Direction::right}, {{8, 5}, Direction::right}}});
    state.phase = Phase::playing;
    while (state.snakes[0].alive) {
        take_step(state);
    }
    ASSERT_EQ(next_closing(state)->ring, 1);
    take_step(state);
    ASSERT_TRUE(state.snakes[1].alive && state.snakes[2].alive);
    EXPECT_EQ(state.echoes[0], Echo{});
    EXPECT_NE(state.echoes[1], Echo{});
}

TEST(Holes, TheBodyIsCrossedOnLightSquaresOnly) {
    EXPECT_FALSE(survives(with({Mode::holes}, {"......", ">>>v..", "..A<.."}), "U"));
    State state = with({Mode::holes}, {"......", ">>>>v.", "...A<."});
    go(state, "UU");
    EXPECT_EQ(state.snakes[0].head(), (Cell{3, 0}));
    EXPECT_THAT(state.crossings, SizeIs(1));
}

TEST(Holes, AFoodGrowsTheSnakeByTwoAndItsTailStaysSolidMeanwhile) {
    State state = with({Mode::holes}, {">A*...", "......"});
    go(state, "...");
    EXPECT_EQ(picture_of(state)[0], ".>>>A.");
    EXPECT_FALSE(survives(with({Mode::holes}, {".>v", ".*A"}), "LU"));
}

TEST(Layers, EatingSwapsTheFoodsAndTheBodyCanThenBeCrossed) {
    State state = with({Mode::layers}, {"........o",  //
                                        ">>>>>A*..",  //
                                        "........."});
    state.pieces[0].value = 0;
    state.rules.food = 1;
    go(state, ".");
    EXPECT_EQ(state.food.at(0).cell, (Cell{8, 0}));
    EXPECT_THAT(pieces_of(state, faint_food), SizeIs(1));
    EXPECT_TRUE(survives(state, "DLU"));
}

TEST(Layers, WhatWasFaintIsSolidAfterTheNextFoodUnlessItIsByTheHead) {
    State state = with({Mode::layers}, {">>>>>>A*", "........"});
    for (int index = 2; index < 7; ++index) {
        state.snakes[0].body[index].faint = true;
    }
    go(state, ".");
    std::string solid;
    for (const Segment& segment : state.snakes[0].body) {
        solid += is_solid(state.rules.modes, segment) ? '#' : '-';
    }
    EXPECT_EQ(solid, "#---####");
}

TEST(Layers, FaintFoodIsCrossedUneatenAndOneUnderTheBodyIsServedElsewhere) {
    State state = with({Mode::layers}, {">Ao*....", "........"});
    state.pieces[0].value = 0;
    state.rules.food = 1;
    go(state, ".");
    EXPECT_EQ(state.foods_eaten, 0);
    go(state, ".");
    EXPECT_THAT(state.food, SizeIs(1));
}

const Picture about_to_bite_itself{">>>>v.",  //
                                   "...A<."};

TEST(Scraps, ACrashIntoItselfCutsALoneSnakeThere) {
    State state = with({Mode::scraps}, about_to_bite_itself);
    state.snakes[0].score = 50;
    EXPECT_TRUE(happened_to(go(state, "U"), EventKind::cut, scrap));
    EXPECT_EQ(picture_of(state), (Picture{".%%Av.",  //
                                          "...^<."}));
    EXPECT_EQ(state.snakes[0].score, 50);
}

TEST(Scraps, ScoreNothingButGrowTheSnakeAndTheLastMendsTheCut) {
    State state = with({Mode::scraps}, about_to_bite_itself);
    go(state, "UL");
    EXPECT_EQ(state.snakes[0].cuts, 1);
    go(state, "..");
    EXPECT_EQ(state.snakes[0].cuts, 0);
    EXPECT_EQ(state.snakes[0].length(), 6);
    EXPECT_EQ(state.snakes[0].score, 0);
    EXPECT_EQ(state.foods_eaten, 0);
}

TEST(Scraps, RotAndThenTheCutStays) {
    State state = with({Mode::scraps}, about_to_bite_itself);
    go(state, "U");
    for (int lap = 0; lap < 6; ++lap) {
        go(state, "RDLU");
    }
    EXPECT_THAT(state.pieces, IsEmpty());
    EXPECT_EQ(state.snakes[0].cuts, 1);
}

TEST(Scraps, TheFourthCrashAndAnyWallStillKill) {
    State state = with({Mode::scraps}, about_to_bite_itself);
    EXPECT_FALSE(survives(state, "D"));
    state.snakes[0].cuts = cuts_allowed;
    EXPECT_FALSE(survives(state, "U"));
}

TEST(Scraps, AmongRivalsASnakeDiesAndLeavesFood) {
    State state = with({Mode::scraps}, {">>>>v.",  //
                                        "...A<.",  //
                                        "B....."});
    go(state, "U");
    EXPECT_FALSE(state.snakes[0].alive);
    EXPECT_EQ(state.grid.find_all(Tile::food), (std::vector<Cell>{{0, 0}, {2, 0}, {4, 0}, {3, 1}}));
}

TEST(Finish, EndsAZenRoundWithItsSnakeAliveAndNoOtherRound) {
    State state = with({Mode::zen}, {">A.."});
    EXPECT_TRUE(happened(take_step(state, {.finish = true}), EventKind::round_over));
    EXPECT_EQ(picture_of(state)[0], ">A..");
    state = with({Mode::bonus}, {">A.."});
    take_step(state, {.finish = true});
    EXPECT_EQ(state.phase, Phase::playing);
}

}  // namespace
}  // namespace snake::test
