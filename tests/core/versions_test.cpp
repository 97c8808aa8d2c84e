// What each version of the rules changed, and that it changed nothing else.

#include <algorithm>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "support/picture.hpp"
#include "support/random_round.hpp"

namespace snake::test {
namespace {

/// Seat 1 has crashed and comes back in the next step. Its own start is where the picture has it.
State about_to_return(const Picture& picture, int version) {
    State state = state_from(picture);
    state.version = version;
    state.rules.versus = Versus::score_race;
    state.contest = Contest{state.grid, state.snakes};
    for (const Segment& segment : state.snakes[1].body) {
        state.grid[segment.cell] = Tile::free;
    }
    state.snakes[1].alive = false;
    state.elapsed = std::chrono::seconds(5);
    return state;
}

/// Whether any of the seat's body lies on the next four cells ahead of another head.
bool is_in_a_rivals_way(const State& state, int seat) {
    std::set<Cell> ways;
    for (const Snake& rival : state.snakes) {
        std::optional cell = rival.head();
        for (int ahead = 0; rival.alive && &rival != &state.snakes[seat] && cell && ahead < 4;
             ++ahead) {
            cell = state.grid.destination(*cell, rival.heading);
            ways.insert(cell.value_or(rival.head()));
        }
    }
    return std::ranges::any_of(state.snakes[seat].body,
                               [&ways](const Segment& part) { return ways.contains(part.cell); });
}

TEST(Version2, KeepsAReturningTailOutOfARivalsWay) {
    for (const int version : {1, 2}) {
        State state = about_to_return({">A....v....",  //
                                       "......v....",  //
                                       "......B....",  //
                                       "...........",  //
                                       "...........",  //
                                       "...........",  //
                                       "..........."},
                                      version);
        ASSERT_TRUE(happened(take_step(state), EventKind::returned, 1));
        EXPECT_EQ(state.snakes[1].length(), 3);
        EXPECT_EQ(is_in_a_rivals_way(state, 1), version == 1);
    }
}

TEST(Version2, PutsALoneHeadInARivalsWayOnlyWhereThereIsNoOtherPlace) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        State roomy = about_to_return({"A...>B", "######"}, 2);
        roomy.seed = seed;
        take_step(roomy);
        EXPECT_EQ(picture_of(roomy), (Picture{"BA....", "######"}));
    }
    State tight = about_to_return({"A...B", "#####"}, 2);
    tight.snakes[0].body.push_back(tight.snakes[0].body.back());
    tight.crossings.push_back({0, 0});
    ASSERT_TRUE(happened(take_step(tight), EventKind::returned, 1));
    EXPECT_TRUE(is_in_a_rivals_way(tight, 1));
}

/// How often a snake returns into a rival's way, over many careless races.
int unfair_returns(int version) {
    std::mt19937_64 random(1);
    int unfair = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        State state = initial_state({.rules = {.board = {24, 24},
                                               .edges = Edges::walls,
                                               .length = 6,
                                               .versus = Versus::score_race},
                                     .seed = seed,
                                     .seats = max_seats,
                                     .version = version});
        for (state.phase = Phase::playing; state.phase == Phase::playing;) {
            Turns turns;
            turns.by_seat[random() % max_seats] = directions[random() % directions.size()];
            for (const Event& event : take_step(state, turns)) {
                const bool returned = event.kind == EventKind::returned;
                unfair += returned && is_in_a_rivals_way(state, event.seat.value_or(0)) ? 1 : 0;
            }
        }
    }
    return unfair;
}

TEST(Version2, NeverReturnsASnakeIntoARivalsWayOnARoomyBoard) {
    EXPECT_GT(unfair_returns(1), 0);
    EXPECT_EQ(unfair_returns(2), 0);
}

TEST(Versions, ThatAreCalledEquivalentPlayAlike) {
    std::mt19937_64 random(1);
    for (int rounds = 0; rounds < 100; ++rounds) {
        snake::Setup setup = random_setup(random);
        const Recording recording = random_round(setup, 300, random);
        setup.version = oldest_equivalent_version(setup);
        EXPECT_EQ(setup.version, setup.rules.versus == Versus::score_race ? 2 : 1);
        Recording old(setup);
        while (old.steps() < recording.steps()) {
            old.append(recording.turns_at(old.steps()));
        }
        EXPECT_EQ(hash(replay(old)), hash(replay(recording)));
    }
}

TEST(Versions, FromTheFutureAreRefused) {
    EXPECT_THROW(initial_state({.version = rules_version + 1}), SetupError);
}

}  // namespace
}  // namespace snake::test
