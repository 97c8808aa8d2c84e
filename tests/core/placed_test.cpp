#include <random>

#include <gmock/gmock.h>

#include "mode_boards.hpp"
#include "snake/queries.hpp"
#include "support/random_round.hpp"

namespace snake::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

TEST(PlacedFood, IsAllThereIsUnlessTheLevelAsksForMore) {
    const std::string map = "..>@..\n@.....\n";
    State none_served = level_with("", map);
    go(none_served, ".");
    EXPECT_THAT(none_served.food, ElementsAre(Field(&Food::cell, Cell{0, 1})));

    State two_at_once = level_with("food: 2", map);
    EXPECT_THAT(two_at_once.food, SizeIs(2));
    go(two_at_once, ".");
    EXPECT_THAT(two_at_once.food, SizeIs(2));
}

TEST(PlacedFood, EndsTheBodyBehindTheStart) {
    EXPECT_EQ(level_with("length: 5", ".@..>.\n......\n").snakes.front().length(), 3);
}

TEST(PlacedFood, WithANumberIsSolidOutOfTurn) {
    const State state = level_with("goal: order", "..>2..\n..1..3\n");
    EXPECT_FALSE(survives(state, "."));
    EXPECT_TRUE(survives(state, "DRU"));
}

TEST(PlacedDoors, AllOpenToTheKeyOfTheirNumber) {
    State state = level_with("", "..>(.)@\n[..].).\n");
    EXPECT_FALSE(survives(state, "DR"));
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, piece_kinds::door));
    EXPECT_THAT(pieces_of(state, piece_kinds::door), ElementsAre(Field(&Piece::value, 2)));
    EXPECT_EQ(state.snakes.front().length(), 3);
    go(state, "...");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(PlacedDoors, HaveNoFoodServedBehindThem) {
    for (int seed = 1; seed <= 20; ++seed) {
        const State state =
            level_with("seed: " + std::to_string(seed), "..>..#....\n(....)....\n.....#....\n");
        EXPECT_LT(state.food.at(0).cell.x, 5) << seed;
    }
}

TEST(PlacedCrates, BecomeFoodOnAGoalAndMayOutnumberTheGoals) {
    State state = level_with("", ".......\n..>%.+.\n...%...\n.......\n");
    EXPECT_EQ(goal_progress(state), (GoalProgress{0, 1}));
    go(state, "..");
    EXPECT_THAT(state.food, ElementsAre(Field(&Food::cell, Cell{5, 1})));
    go(state, ".");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(PlacedCrates, GoOnlyOntoAFreeCell) {
    for (const char* row : {"..>%@.", "..>%(.", "..>%%.", "..>%#.", "..>%AA"}) {
        EXPECT_FALSE(survives(level_with("", std::string(row) + "\n@.....\n"), ".")) << row;
    }
}

TEST(PlacedCrates, StayInACornerAndAreKnownToBeLost) {
    State state = level_with("", "..>%..\n....+.\n......\n");
    go(state, ".");
    EXPECT_FALSE(has_lost_a_crate(state));
    EXPECT_FALSE(would_hop(state, {4, 0}, Direction::right));
    go(state, ".");
    EXPECT_TRUE(has_lost_a_crate(state));
    EXPECT_THAT(pieces_of(state, piece_kinds::crate), ElementsAre(Field(&Piece::cell, Cell{5, 0})));
}

TEST(PlacedArrows, SteerForGoodAndTurnsLeaveNoMore) {
    State state = level_with("", "..>↓..\n.....@\n");
    for (int lap = 0; lap < 20; ++lap) {
        go(state, "RRLU");
    }
    EXPECT_EQ(state.snakes.front().head(), (Cell{2, 0}));
    EXPECT_THAT(state.pieces, SizeIs(1));
    EXPECT_FALSE(survives(state, "LDRRU"));
}

TEST(PlacedArrows, OutlastThoseOfTheMode) {
    State state = level_with("modes: arrows", "..>↓..\n.....@\n");
    go(state, "..L");
    EXPECT_THAT(pieces_of(state, piece_kinds::arrow),
                ElementsAre(Field(&Piece::value, std::nullopt), Field(&Piece::cell, Cell{3, 1})));
}

TEST(PlacedBridges, AreLeaptAndLetFoodBeServedBeyond) {
    const std::string map = "...##......\n..>~~......\n...##......\n";
    State state = level_with("", map);
    go(state, ".");
    EXPECT_EQ(state.snakes.front().head(), (Cell{5, 1}));

    int beyond = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        beyond += level_with("seed: " + std::to_string(seed), map).food.at(0).cell.x > 4 ? 1 : 0;
    }
    EXPECT_GT(beyond, 10);
}

TEST(PlacedPieces, BringNoMoreOfTheirKind) {
    std::string map = "..>@@@@@@.....\n";
    for (int row = 0; row < 10; ++row) {
        map += "..............\n";
    }
    State state = level_with("food: 1", map + "~.!...........\n");
    go(state, "......");
    EXPECT_EQ(state.foods_eaten, 6);
    EXPECT_THAT(state.pieces, SizeIs(2));
}

TEST(PlacedMines, BlowUpOnce) {
    State state = level_with("", "..>.....\n....!..@\n");
    go(state, "....");
    EXPECT_THAT(state.pieces, IsEmpty());
    EXPECT_TRUE(state.snakes.front().alive);
}

TEST(PlacedHunters, AllHunt) {
    State state = level_with(
        "", "..>.........\n............\n@...........\n............\n............\n&..........&\n");
    go(state, "..");
    EXPECT_THAT(pieces_of(state, piece_kinds::hunter), SizeIs(2));
    EXPECT_EQ((state.grid[{0, 5}]), Tile::free);
    EXPECT_EQ((state.grid[{11, 5}]), Tile::free);
}

TEST(PlacedThings, AreRefusedInAMatchButLeaveAMazeThatIsNot) {
    snake::Setup setup{.rules = {.food = 0, .goal = Goal::exit},
                       .placed = {{Placed::Kind::exit, {1, 1}}}};
    snake::Setup bare = bare_maze(setup);
    for (snake::Setup* each : {&setup, &bare}) {
        each->seats = 2;
        each->rules.versus = Versus::last_alive;
    }
    EXPECT_THROW(initial_state(setup), SetupError);
    EXPECT_THAT(initial_state(bare).food, SizeIs(1));
}

TEST(PlacedThings, KeepEveryInvariantWithAnyGoalAndModes) {
    int played = 0;
    for (std::uint64_t seed = 0; seed < 1500; ++seed) {
        std::mt19937_64 random(seed);
        const snake::Setup setup = random_level(random);
        State state;
        try {
            state = initial_state(setup);
        } catch (const SetupError&) {
            continue;
        }
        ++played;
        for (state.phase = Phase::playing; state.phase == Phase::playing && state.steps < 150;) {
            const State before = state;
            Turns turns;
            for (int seat = 0; seat < setup.seats; ++seat) {
                Direction way = directions[random() % directions.size()];
                for (int tries = 0; tries < 3 && destination(state, state.snakes[seat],
                                                             next_heading(state, seat, way))
                                                         .passage == Passage::blocked;
                     ++tries) {
                    way = clockwise(way);
                }
                turns.by_seat[seat] = way;
            }
            take_step(state, turns);
            ASSERT_EQ(broken_step(before, state), std::nullopt)
                << "seed " << seed << ", step " << state.steps;
        }
    }
    EXPECT_GT(played, 150);
}

}  // namespace
}  // namespace snake::test
