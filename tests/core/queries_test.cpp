#include "snake/queries.hpp"

#include <random>

#include <gtest/gtest.h>

#include "support/picture.hpp"
#include "support/random_round.hpp"

namespace snake::test {
namespace {

Destination ahead(const State& state, Direction way) {
    return destination(state, state.snakes[0], way);
}

TEST(Destination, IsBlockedByEdgesWallsAndBodiesButNotByItsOwnTail) {
    const State state = state_from({"#Av",  //
                                    ".^<"});
    EXPECT_EQ(ahead(state, Direction::up), (Destination{{1, -1}, Tile::wall, Passage::blocked}));
    EXPECT_EQ(ahead(state, Direction::left), (Destination{{0, 0}, Tile::wall, Passage::blocked}));
    EXPECT_EQ(ahead(state, Direction::down), (Destination{{1, 1}, Tile::snake, Passage::blocked}));
    EXPECT_EQ(ahead(state, Direction::right), (Destination{{2, 0}, Tile::snake, Passage::open}));
}

TEST(Destination, GoesThroughWarpsAndKeepsARandomExitSecret) {
    State state = state_from({">A..", "...."});
    state.grid.set_warps({{{2, 0}, Cell{3, 1}}, {{1, 1}}});
    EXPECT_EQ(ahead(state, Direction::right), (Destination{{3, 1}, Tile::free, Passage::open}));
    EXPECT_EQ(ahead(state, Direction::down), (Destination{{1, 1}, Tile::warp, Passage::unknown}));
}

TEST(Destination, KnowsPortalsPoisonAndThePassPower) {
    State state = state_from({">>A*.", "....*"});
    state.rules.modes = {Mode::portals, Mode::poison, Mode::powerups};
    state.items.push_back({{2, 1}, ItemKind::poison, 9, 9});
    state.grid[{2, 1}] = Tile::item;
    EXPECT_EQ(ahead(state, Direction::right),
              (Destination{{4, 1}, Tile::food, Passage::open, Cell{3, 0}}));
    EXPECT_EQ(ahead(state, Direction::down).passage, Passage::harmful);
    EXPECT_EQ(ahead(state, Direction::left).passage, Passage::blocked);
    state.snakes[0].power_left.fill(1);
    EXPECT_EQ(ahead(state, Direction::left).passage, Passage::open);
}

void expect_foretold(const State& state, Direction way) {
    const Destination to = ahead(state, next_heading(state, 0, way));
    if (to.passage == Passage::unknown) {
        return;
    }
    State next = state;
    const EventList events = take_step(next, {{way}});
    const Snake& snake = next.snakes[0];
    const bool went = snake.alive && snake.gait != Gait::stopped;
    EXPECT_EQ(went, to.passage != Passage::blocked);
    const bool was_hurt = as_flags(events).poisoned.any() || snake.cuts > state.snakes[0].cuts;
    EXPECT_EQ(was_hurt, to.passage == Passage::harmful);
    if (went && snake.gait != Gait::flipped) {
        EXPECT_EQ(snake.head(), to.cell);
    }
}

TEST(Destination, ForetellsEveryStepOfALoneSnake) {
    std::mt19937_64 random(1);
    for (int rounds = 0; rounds < 40;) {
        const snake::Setup setup = random_setup(random);
        if (setup.seats > 1) {
            continue;
        }
        SCOPED_TRACE(++rounds);
        const Recording recording = random_round(setup, 200, random);
        for (State state = replay(recording.first(0)); state.steps < recording.steps();
             take_step(state, recording.turns_at(state.steps))) {
            const Direction heading = state.snakes[0].heading;
            for (const Direction way : {heading, clockwise(heading), anticlockwise(heading)}) {
                expect_foretold(state, way);
            }
        }
    }
}

TEST(Sight, ReachesFiveCellsInFogAndAcrossWrappingEdges) {
    State state = state_from({">A............", ".............."}, Edges::wrap);
    EXPECT_EQ(sight_radius(state), std::nullopt);
    state.rules.modes = {Mode::fog};
    EXPECT_EQ(sight_radius(state), 5);
    EXPECT_TRUE(is_in_sight(state, {6, 0}, 5));
    EXPECT_FALSE(is_in_sight(state, {6, 1}, 5));
    EXPECT_TRUE(is_in_sight(state, {10, 0}, 5));
    EXPECT_FALSE(is_in_sight(state, {9, 0}, 5));
}

}  // namespace
}  // namespace snake::test
