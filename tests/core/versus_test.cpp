
#include <gmock/gmock.h>

#include "snake/contest.hpp"
#include "snake/round.hpp"
#include "support/invariants.hpp"
#include "support/picture.hpp"
#include "support/random_round.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// Seat 0 has the top row and runs into the wall first, unless both turn.
State duel(Versus versus, int bouts = 1) {
    State state =
        initial_state({.rules = {.board = {12, 6},
                                 .edges = Edges::walls,
                                 .versus = versus,
                                 .bouts = bouts,
                                 .seconds = 5},
                       .seats = 2,
                       .starts = {{{8, 0}, Direction::right}, {{9, 5}, Direction::left}}});
    state.phase = Phase::playing;
    return state;
}

template <typename Done>
void step_until(State& state, Done done) {
    while (!done() && state.phase == Phase::playing) {
        step(state);
        ASSERT_EQ(broken_invariant(state), std::nullopt);
    }
}

TEST(LastAlive, TheSurvivorTakesTheBoutAndTheNextBeginsAfreshAfterACountdown) {
    State state = duel(Versus::last_alive, 2);
    const State start = state;
    step_until(state, [&] { return !state.snakes[0].alive; });
    EXPECT_EQ(state.snakes[1].wins, 1);
    const Cell resting = state.snakes[1].head();
    step(state, {{std::nullopt, Direction::up}});
    EXPECT_EQ(state.snakes[1].head(), resting);

    step_until(state, [&] { return state.contest->bout == 2; });
    const auto lined_up = state.elapsed;
    EXPECT_EQ(state.snakes[0].body, start.snakes[0].body);
    step_until(state, [&] { return state.contest->stage == Contest::Stage::fight; });
    EXPECT_EQ(state.elapsed - lined_up, bout_countdown);
    EXPECT_EQ(state.snakes[1].body, start.snakes[1].body);

    step_until(state, [] { return false; });
    EXPECT_EQ(state.phase, Phase::won);
    EXPECT_EQ(winner(state), 1);
    EXPECT_THAT(ranking(state), ElementsAre(1, 0));
}

TEST(LastAlive, AsManyDrawsAsBoutsToWinEndTheMatch) {
    State state = initial_state(
        {.rules = {.edges = Edges::walls, .versus = Versus::last_alive, .bouts = 3}, .seats = 2});
    state.phase = Phase::playing;
    step_until(state, [] { return false; });
    EXPECT_EQ(state.contest->bout, 3);
    EXPECT_EQ(state.phase, Phase::over);
    EXPECT_EQ(winner(state), std::nullopt);
}

TEST(LastAlive, WallsCloseInFromTheOutsideAndEndEvenAZenBout) {
    State state =
        initial_state({.rules = {.board = {12, 9},
                                 .edges = Edges::walls,
                                 .modes = {Mode::zen},
                                 .versus = Versus::last_alive},
                       .seats = 2,
                       .walls = {{6, 4}},
                       .starts = {{{8, 2}, Direction::right}, {{5, 4}, Direction::right}}});
    state.phase = Phase::playing;
    EXPECT_EQ(next_closing(state)->steps_left, 300);
    step_until(state, [&] { return state.steps == 299; });
    EXPECT_EQ(state.grid.find_all(Tile::wall).size(), 1U);
    step(state);
    EXPECT_EQ(picture_of(state).front(), "############");
    EXPECT_EQ(state.grid[state.snakes[0].head()], Tile::snake);
    step_until(state, [] { return false; });
    EXPECT_EQ(state.steps, 300 + steps_for_a_ring);
    EXPECT_EQ(winner(state), 1);
}

TEST(ScoreRace, TheDeadComeBackWithTheirPointsAndTheHighestScoreWins) {
    State state = duel(Versus::score_race);
    state.snakes[0].score = 500;
    step_until(state, [&] { return !state.snakes[0].alive; });
    const auto died = state.elapsed;
    step_until(state, [&] { return state.snakes[0].alive; });
    EXPECT_EQ(state.elapsed - died, respawn_time);
    EXPECT_GE(state.snakes[0].score, 500);
    step_until(state, [] { return false; });
    EXPECT_EQ(state.elapsed, 5s);
    EXPECT_EQ(winner(state), 0);
}

TEST(Versus, NeedsTwoSnakes) {
    EXPECT_THROW(initial_state({{.versus = Versus::score_race}}), SetupError);
}

TEST(Versus, ALevelWithOneStartSeatsEightInItsOwnRoomWithTheFirstPairMirrored) {
    snake::Setup setup{.rules = {.board = {24, 16}, .edges = Edges::walls},
                       .seats = 8,
                       .walls = {{0, 1}, {1, 1}, {1, 0}},
                       .starts = {{{5, 3}, Direction::right}}};
    const State state = initial_state(setup);
    EXPECT_EQ(state.snakes[1].head(), (Cell{18, 12}));
    EXPECT_EQ(state.snakes[1].heading, Direction::left);
    EXPECT_EQ(state.grid[Cell()], Tile::sealed);
    State moved = state;
    moved.phase = Phase::playing;
    for (int steps = 0; steps < 2; ++steps) {
        EXPECT_TRUE(step(moved).died.none());
    }
}

TEST(Versus, RandomMatchesStaySoundAndEnd) {
    std::mt19937_64 random(7);
    for (int match = 0; match < 60; ++match) {
        snake::Setup setup = random_setup(random);
        if (setup.rules.versus == Versus::none) {
            continue;
        }
        const Recording recording = random_round(setup, 20'000, random);
        State state = initial_state(setup);
        state.phase = Phase::playing;
        while (state.steps < recording.steps()) {
            step(state, recording.turns_at(state.steps));
            ASSERT_EQ(broken_invariant(state), std::nullopt)
                << "match " << match << ", step " << state.steps;
        }
        EXPECT_TRUE(has_ended(state.phase)) << "match " << match;
    }
}

}  // namespace
}  // namespace snake::test
