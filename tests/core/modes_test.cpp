// The modes that need no pieces but bricks, and levels' warps, starts and targets.

#include <gtest/gtest.h>

#include "core/mode_boards.hpp"
#include "snake/queries.hpp"
#include "snake/round.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;

void lay(State& state, ItemKind kind, Cell cell, int lifetime = 10) {
    state.items.push_back({cell, kind, lifetime, lifetime});
    state.grid[cell] = Tile::item;
}

TEST(Bonus, ComesWithEveryFifthFoodAndGoesInTime) {
    State state = with({Mode::bonus}, {"A*****......", "............"}, Edges::wrap);
    walk(state, "....");
    EXPECT_TRUE(state.items.empty());
    walk(state, ".");
    ASSERT_EQ(state.items.size(), 1U);
    EXPECT_EQ(bonus_points(state.items[0]), 100);
    walk(state, state.items[0].cell.y == 0 ? "DR" : "..");
    walk(state, "...........");
    EXPECT_EQ(bonus_points(state.items.at(0)), 10);
    walk(state, ".");
    EXPECT_TRUE(state.items.empty());
}

TEST(Bonus, IsWorthMoreSoonerAndDoesNotGrowTheSnake) {
    for (const auto& [x, points] : {std::pair{1, 100}, {4, 70}}) {
        State state = with({Mode::bonus}, {"A....."});
        lay(state, ItemKind::bonus, {x, 0});
        EXPECT_TRUE(walk(state, std::string(x, '.')).gained[0]);
        EXPECT_EQ(state.snakes[0].score, points);
        EXPECT_EQ(state.snakes[0].length(), 1);
    }
}

TEST(Powerups, SlowStretchesTheStepForSixtySteps) {
    State state = with({Mode::powerups}, {"A..."}, Edges::wrap);
    lay(state, ItemKind::slow, {1, 0});
    walk(state, std::string(1 + power_steps + 1, '.'));
    EXPECT_EQ(state.elapsed, 100ms + power_steps * 150ms + 100ms);
}

TEST(Powerups, TwiceDoublesFoodAndBonus) {
    State state = with({Mode::powerups, Mode::bonus}, {"A.*.."});
    lay(state, ItemKind::twice, {1, 0});
    lay(state, ItemKind::bonus, {3, 0});
    walk(state, "...");
    EXPECT_EQ(state.snakes[0].score, 2 * (10 + 80));
}

TEST(Powerups, TrimTakesAThirdOfTheTail) {
    State state = with({Mode::powerups}, {">>>>>A.."});
    lay(state, ItemKind::trim, {6, 0});
    walk(state, ".");
    EXPECT_EQ(picture_of(state), Picture{"...>>>A."});
}

TEST(Powerups, PassCrossesTheBodyButNoWall) {
    State state = with({Mode::powerups}, {"........",  //
                                          ">>>>>>A.",  //
                                          "........"});
    lay(state, ItemKind::pass, {7, 1});
    walk(state, ".DLU");
    EXPECT_EQ(state.crossings, (std::vector<Cell>{{6, 1}}));
    walk(state, ".L....");
    EXPECT_TRUE(state.crossings.empty());
    EXPECT_TRUE(walk(state, "U").died[0]);
}

TEST(Portals, EnteringOneFoodLeavesByTheOther) {
    State state = with({Mode::portals}, {">A*..",  //
                                         "...*."});
    walk(state, "..");
    EXPECT_EQ(state.snakes[0].score, 10);
    EXPECT_EQ(picture_of(state), (Picture{".>...",  //
                                          "...>A"}));
    EXPECT_EQ(initial_state({{.food = 3, .modes = {Mode::portals}}}).food.size(), 6U);
}

TEST(Bricks, EverySecondFoodAddsAWall) {
    State state = with({Mode::bricks}, {"A****.......", "............", "............"});
    for (const std::size_t walls : {0, 1, 1, 2}) {
        walk(state, ".");
        EXPECT_EQ(state.grid.find_all(Tile::wall).size(), walls);
    }
}

TEST(Bricks, NoneClosesACorridor) {
    State state = with({Mode::bricks}, {"A**........."});
    walk(state, "..");
    EXPECT_EQ(picture_of(state), Picture{">>A........."});
}

TEST(Poison, ShrinksTheSnakeButNeverKillsIt) {
    State state = with({Mode::poison}, {">>>>A.."});
    state.snakes[0].score = 10;
    lay(state, ItemKind::poison, {5, 0});
    lay(state, ItemKind::poison, {6, 0});
    EXPECT_TRUE(walk(state, ".").poisoned[0]);
    EXPECT_EQ(state.snakes[0].length(), 2);
    walk(state, ".");
    EXPECT_EQ(state.snakes[0].length(), 1);
    EXPECT_EQ(state.snakes[0].score, 0);
    EXPECT_EQ(initial_state({{.modes = {Mode::poison}}}).items.size(), 1U);
}

TEST(Runaway, FoodMovesEveryThirdStepAndTurnsAtAWall) {
    State state = with({Mode::runaway},
                       {"A..",  //
                        "###",  //
                        "*.#"},
                       Edges::wrap);
    state.food[0].running = Direction::right;
    walk(state, "..");
    EXPECT_EQ(state.food[0].cell, (Cell{0, 2}));
    walk(state, ".");
    EXPECT_EQ(state.food[0].cell, (Cell{1, 2}));
    walk(state, "...");
    EXPECT_EQ(state.food[0].cell, (Cell{1, 0}));
}

TEST(Flip, HeadAndTailChangePlaces) {
    State state = with({Mode::flip}, {"....",  //
                                      "v...",  //
                                      ">A*."});
    walk(state, ".");
    EXPECT_EQ(picture_of(state), (Picture{"....",  //
                                          "A...",  //
                                          "^<<."}));
    EXPECT_EQ(step_duration(state, false), 300ms);
    walk(state, ".");
    EXPECT_EQ(state.snakes[0].head(), (Cell{0, 0}));
}

TEST(Flip, DropsThePressesMeantForTheOldHead) {
    Round round({{.board = {9, 9}, .food = 81, .modes = {Mode::flip}}});
    play(round, "UL.");
    EXPECT_EQ(round.next_turn(0), std::nullopt);
}

TEST(Zen, ACrashStopsTheSnakeUntilItTurns) {
    State state = with({Mode::zen}, {">>A",  //
                                     "..."});
    EXPECT_TRUE(walk(state, ".").bumped[0]);
    EXPECT_FALSE(walk(state, "...U").bumped[0]);
    EXPECT_EQ(picture_of(state), (Picture{">>A", "..."}));
    walk(state, "D");
    EXPECT_EQ(picture_of(state), (Picture{".>v", "..A"}));
}

TEST(Zen, ATrappedSnakeShrinksUntilItCanBackOut) {
    Round round({{.board = {8, 2}, .edges = Edges::walls, .length = 4, .modes = {Mode::zen}},
                 1,
                 1,
                 {{7, 0}, {6, 0}, {5, 0}, {4, 0}}});
    play(round, "R..............L.");
    EXPECT_EQ(round.state().snakes[0].head(), (Cell{6, 1}));
    EXPECT_EQ(round.state().phase, Phase::playing);
}

TEST(Zen, AStoppedTailStopsWhoeverFollowsIt) {
    State state = with({Mode::zen}, {"B>A"});
    step(state);
    EXPECT_EQ(picture_of(state), Picture{"B>A"});
}

TEST(Sprint, EndsAfterSixtySeconds) {
    State state = with({Mode::sprint}, {"A.."}, Edges::wrap);
    walk(state, std::string(599, '.'));
    EXPECT_EQ(time_left(state), 100ms);
    EXPECT_EQ(state.phase, Phase::playing);
    walk(state, ".");
    EXPECT_EQ(state.phase, Phase::over);
    EXPECT_TRUE(state.snakes[0].alive);
}

State warped(std::vector<Warp> warps, std::vector<Cell> walls = {}) {
    State state = initial_state({.rules = {.board = {9, 5}, .edges = Edges::walls, .length = 1},
                                 .walls = std::move(walls),
                                 .warps = std::move(warps),
                                 .starts = {{{0, 0}, Direction::right}}});
    state.phase = Phase::playing;
    return state;
}

TEST(Warp, APairIsLeftStraightOnAndAPlainExitIsLandedOn) {
    State pair = warped({{{1, 0}, Cell{4, 3}}, {{4, 3}, Cell{1, 0}}, {{5, 3}, Cell{1, 0}}});
    walk(pair, ".");
    EXPECT_EQ(pair.snakes[0].head(), (Cell{6, 3}));
    State one_way = warped({{{1, 0}, Cell{4, 3}}});
    walk(one_way, ".");
    EXPECT_EQ(one_way.snakes[0].head(), (Cell{4, 3}));
}

TEST(Warp, ARandomExitHasRoomAhead) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        State state = warped({{{1, 0}}});
        state.seed = seed;
        walk(state, ".....");
        EXPECT_TRUE(state.snakes[0].alive) << seed;
    }
}

TEST(Warp, OpensARoomThatWallsWouldSeal) {
    const std::vector<Cell> room{{7, 4}, {8, 3}};
    EXPECT_EQ(warped({}, room).grid[(Cell{8, 4})], Tile::sealed);
    EXPECT_TRUE(is_open(warped({{{3, 3}, Cell{8, 4}}}, room).grid[{8, 4}]));
}

TEST(Level, ASnakeIsAsLongAsFitsBehindItsStart) {
    const State state =
        initial_state({.rules = {.length = 5}, .walls = {{0, 0}}, .starts = {{{3, 0}}}});
    EXPECT_EQ(state.snakes[0].head(), (Cell{3, 0}));
    EXPECT_EQ(state.snakes[0].length(), 3);
    EXPECT_THROW(initial_state({.walls = {{3, 0}}, .starts = {{{3, 0}}}}), SetupError);
}

TEST(Level, TheTargetWinsTheRound) {
    State state = state_from({"A**."});
    state.rules.target = 2;
    EXPECT_FALSE(walk(state, ".").won);
    EXPECT_TRUE(walk(state, ".").won);
}

TEST(Zen, ARandomWarpWithNowhereToLeadIsNoWayOut) {
    State state = initial_state(
        {.rules =
             {.board = {5, 2}, .edges = Edges::walls, .length = 1, .food = 9, .modes = {Mode::zen}},
         .walls = {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}},
         .warps = {{{4, 0}}},
         .starts = {{{1, 0}, Direction::right}}});
    state.phase = Phase::playing;
    for (int steps = 0; steps < 3; ++steps) {
        step(state);
    }
    EXPECT_LT(state.snakes[0].length(), 3);
}

}  // namespace
}  // namespace snake::test
