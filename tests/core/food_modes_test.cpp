// The modes that change what food is, or when it comes.

#include <set>

#include <gmock/gmock.h>

#include "core/mode_boards.hpp"
#include "snake/queries.hpp"

namespace snake::test {
namespace {

using namespace piece_kinds;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

TEST(Keys, ARoundStartsWithALockAndItsKeyAndNoFood) {
    const State state = first_state_with({Mode::keys});
    EXPECT_THAT(state.food, IsEmpty());
    ASSERT_THAT(state.pieces, SizeIs(2));
    EXPECT_EQ(pieces_of(state, lock).at(0).link, pieces_of(state, key).at(0).cell);
    EXPECT_EQ(pieces_of(state, key).at(0).link, pieces_of(state, lock).at(0).cell);
}

TEST(Keys, ALockIsSolidUntilItsKeyTurnsItIntoFood) {
    State state = with({Mode::keys}, {">AK..",  //
                                      ".L..."});
    EXPECT_FALSE(survives(state, "D"));
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, lock));
    EXPECT_EQ(picture_of(state), (Picture{".>A..",  //
                                          ".*..."}));
    EXPECT_EQ(state.snakes[0].score, 0);
}

TEST(Keys, EachPairHasItsOwnNumberAndThereAreNineAtMost) {
    std::set<int> numbers;
    for (const Piece& piece : pieces_of(first_state_with({Mode::keys}, 1, 30), lock)) {
        numbers.insert(*piece.value);
    }
    EXPECT_THAT(numbers, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9));
}

TEST(Keys, FoodComesPlainWhereALockWouldShutACorridor) {
    State state = with({Mode::keys}, {"A*.........."});
    state.rules.food = 1;
    go(state, ".");
    EXPECT_THAT(state.pieces, IsEmpty());
    EXPECT_THAT(state.food, SizeIs(1));
}

TEST(Keys, AKeyThatIsShutAwayIsServedAnew) {
    State state = with({Mode::keys}, {"...........S.",  //
                                      ">A........SKS",  //
                                      "...........S.",  //
                                      ".....L.......",  //
                                      "............."});
    state.rules.food = 1;
    state.steps = 13 + 5 - 1;  // A crossing ends with the next.
    go(state, ".");
    EXPECT_EQ((state.grid[{11, 1}]), Tile::free);
    EXPECT_EQ(count_servings(state), 1);
}

TEST(Crates, OnePushedOntoAGoalBecomesFood) {
    State state = with({Mode::crates}, {"......",  //
                                        ">AX.x.",  //
                                        "......"});
    const EventList push = go(state, ".");
    EXPECT_TRUE(happened_to(push, EventKind::pushed, crate));
    EXPECT_FALSE(happened(push, EventKind::took_piece));
    EXPECT_EQ(picture_of(state)[1], ".>AXx.");
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, crate));
    EXPECT_EQ(picture_of(state)[1], "..>A*.");
    EXPECT_THAT(state.pieces, IsEmpty());
}

TEST(Crates, PushingOneIntoSomethingSolidIsACrash) {
    for (const char* row : {"x>AX", ">AX#", ">AXX", ">AXS"}) {
        EXPECT_FALSE(survives(with({Mode::crates}, {"x...", row, "...."}), ".")) << row;
    }
    EXPECT_FALSE(survives(with({Mode::crates}, {"v<<<.",  //
                                                ">AX^x",  //
                                                "...^."}),
                          "."));
}

TEST(Crates, OneIsPushedAcrossAWrappingEdge) {
    State state = with({Mode::crates}, {"......", ".x.>AX", "......"}, Edges::wrap);
    go(state, ".");
    EXPECT_EQ(picture_of(state)[1], "Xx..>A");
}

TEST(Crates, OneThatCanNoLongerReachAGoalHopsAwayFromTheHead) {
    State state = with({Mode::crates}, {"............",  //
                                        "............",  //
                                        "...x.....AX.",  //
                                        "............",  //
                                        "............"});
    const EventList events = go(state, ".");
    EXPECT_TRUE(happened_to(events, EventKind::removed, crate));
    EXPECT_TRUE(happened_to(events, EventKind::placed, crate));
    EXPECT_GT(distance(state.grid, pieces_of(state, crate).at(0).cell, state.snakes[0].head()), 3);
    EXPECT_EQ(pieces_of(state, goal).at(0).cell, (Cell{3, 2}));
}

TEST(Crates, OnePushedOntoFoodHopsAndLeavesTheFood) {
    State state = with({Mode::crates}, {"............",  //
                                        "............",  //
                                        "AX*.....x...",  //
                                        "............",  //
                                        "............"});
    go(state, ".");
    EXPECT_TRUE(state.snakes[0].alive);
    EXPECT_EQ(state.food.at(0).cell, (Cell{2, 2}));
    EXPECT_THAT(pieces_of(state, crate), SizeIs(1));
}

TEST(Crates, TakeTurnsWithLocks) {
    const State state = first_state_with({Mode::crates, Mode::keys}, 1, 4);
    EXPECT_THAT(pieces_of(state, crate), SizeIs(2));
    EXPECT_THAT(pieces_of(state, lock), SizeIs(2));
}

constexpr std::uint8_t left_side = 1U << static_cast<unsigned>(Direction::left);

TEST(Shields, ArmourStopsAHeadAndAnOpenSideDoesNot) {
    State state = with({Mode::shields}, {"....",  //
                                         ">A*.",  //
                                         "...."});
    state.pieces = {{shield, {2, 1}, {}, left_side}};
    EXPECT_FALSE(survives(state, "."));
    EXPECT_TRUE(happened_to(go(state, "URD"), EventKind::removed, shield));
    EXPECT_THAT(state.pieces, IsEmpty());
}

TEST(Shields, EachHasOneToThreeSidesAndOneThatCanBeReached) {
    std::set<int> counts;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const State state = first_state_with({Mode::shields}, seed, 10);
        ASSERT_THAT(state.pieces, SizeIs(10));
        for (const Piece& piece : state.pieces) {
            counts.insert(std::popcount(piece.sides));
            EXPECT_TRUE(std::ranges::any_of(directions, [&](Direction side) {
                return !piece.has_side(side) && state.grid.neighbour(piece.cell, side);
            }));
        }
    }
    EXPECT_THAT(counts, ElementsAre(1, 2, 3));
}

TEST(Shields, ArmourFallsOffWhenTheLastOpenSideIsWalledUp) {
    State state = with({Mode::shields}, {"A.....#",  //
                                         "......*",  //
                                         "......#"});
    state.pieces = {{shield, {6, 1}, {}, left_side}};
    go(state, ".");
    EXPECT_THAT(state.pieces, IsEmpty());
}

TEST(Shields, OfAPairOfPortalsTheOneEnteredCounts) {
    State state = with({Mode::shields, Mode::portals}, {"A*...*..", "........"});
    state.pieces = {{shield, {5, 0}, {}, left_side}};
    EXPECT_TRUE(survives(state, "."));
    state.pieces[0].cell = {1, 0};
    EXPECT_FALSE(survives(state, "."));
}

TEST(Shields, ArmourMovesWithItsFoodButNeverUpToAHead) {
    State state = with({Mode::shields, Mode::magnet}, {"............",  //
                                                       "A.........*.",  //
                                                       "............"});
    state.pieces = {{shield, {10, 1}, {}, left_side}};
    go(state, "..");
    EXPECT_EQ(state.pieces.at(0).cell, (Cell{9, 1}));
    go(state, "....");
    EXPECT_EQ(picture_of(state)[1], "......A..*..");
}

TEST(Tally, OneOutOfTurnIsSolid) {
    State state = with({Mode::tally}, {"A**.", "*..."});
    state.pieces = {
        {number, {1, 0}, {}, 0, 1}, {number, {2, 0}, {}, 0, 2}, {number, {0, 1}, {}, 0, 3}};
    EXPECT_FALSE(survives(state, "D"));
    go(state, "..");
    EXPECT_EQ(state.foods_eaten, 2);
    EXPECT_EQ(number_due(state), 3);
}

TEST(Tally, FiveComeWhenTheLastIsEatenAndNoSooner) {
    Picture picture(9, "..............");
    picture[0] = "A**...........";
    State state = with({Mode::tally}, picture);
    go(state, ".");
    EXPECT_THAT(state.food, SizeIs(1));
    go(state, ".");
    std::vector<int> numbers;
    numbers.reserve(state.pieces.size());
    for (const Piece& piece : state.pieces) {
        numbers.push_back(*piece.value);
    }
    EXPECT_THAT(numbers, ElementsAre(1, 2, 3, 4, 5));
}

TEST(Magnet, FoodGetsIntoTheHeadsLaneAndThenComesToMeetIt) {
    State state = with({Mode::magnet}, {"A...........",  //
                                        ".........*.."});
    go(state, "..");
    EXPECT_EQ(picture_of(state)[0], "..A......*..");
    go(state, "..");
    EXPECT_EQ(picture_of(state)[0], "....A...*...");
}

TEST(Magnet, FoodGoesToTheNearestHeadAndStopsAtAWall) {
    State state = with({Mode::magnet}, {"A...........",  //
                                        ".........*..",  //
                                        "......#.....",  //
                                        "....B.*....."});
    state.snakes[1].heading = Direction::up;
    state.steps = 1;
    go(state, ".");
    EXPECT_EQ(picture_of(state), (Picture{".A..........",  //
                                          "........*...",  //
                                          "....B.#.....",  //
                                          ".....*......"}));
}

TEST(Dice, NoFoodComesUntilTheBoardIsClearAndThenAsManyAsTheDieShowed) {
    std::set<int> throws;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        State state = with({Mode::dice}, {"A**.....", "........"});
        state.seed = seed;
        go(state, ".");
        ASSERT_THAT(state.food, SizeIs(1));
        const int shown = *pieces_of(state, die).at(0).value;
        EXPECT_TRUE(happened_to(go(state, "."), EventKind::removed, die));
        EXPECT_THAT(state.food, SizeIs(shown));
        EXPECT_THAT(pieces_of(state, die), SizeIs(shown == 1 ? 1 : 0));
        throws.insert(shown);
    }
    EXPECT_THAT(throws, ElementsAre(1, 2, 3, 4, 5, 6));
}

TEST(Harvest, TheFirstFoodBringsTwentyFourAndEachIsReplaced) {
    EXPECT_THAT(pieces_of(first_state_with({Mode::harvest}), basket), SizeIs(1));
    State state = with({Mode::harvest}, {"A**.......", "..........", "..........", ".........."});
    go(state, ".");
    EXPECT_THAT(state.food, SizeIs(24));
    go(state, ".");
    EXPECT_THAT(state.food, SizeIs(24));
}

TEST(Harvest, ASmallBoardGetsAsManyAsFit) {
    State state = with({Mode::harvest}, {"A*.", "..."});
    go(state, ".");
    EXPECT_EQ(picture_of(state), (Picture{">A*", "***"}));
}

}  // namespace
}  // namespace snake::test
