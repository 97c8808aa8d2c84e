// Teams, co-op, head starts, and matches that are called off.

#include <gmock/gmock.h>

#include "snake/contest.hpp"
#include "snake/step.hpp"
#include "support/invariants.hpp"

namespace snake::test {
namespace {

using testing::ElementsAre;

/// Going straight on, they reach the wall in the order of their seats: at steps 2, 4, 6 and 8.
Setup four_in_a_row(Versus versus, std::vector<int> teams = {}) {
    Setup setup{.rules = {.board = {12, 8}, .edges = Edges::walls, .versus = versus, .seconds = 1},
                .seats = 4,
                .teams = std::move(teams)};
    for (int seat = 0; seat < setup.seats; ++seat) {
        setup.starts.push_back({{10 - 2 * seat, 2 * seat}, Direction::right});
    }
    return setup;
}

State under_way(const Setup& setup) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    return state;
}

State played_out(State state) {
    while (!has_ended(state.phase)) {
        step(state);
        EXPECT_EQ(broken_invariant(state), std::nullopt);
    }
    return state;
}

std::vector<int> for_each_seat(const State& state, auto ask) {
    std::vector<int> answers(state.snakes.size());
    for (int seat = 0; int& answer : answers) {
        answer = ask(state, seat++);
    }
    return answers;
}

TEST(Teams, ABoutEndsWhenOneTeamIsLeftAndItsDeadWinItToo) {
    const State end = played_out(under_way(four_in_a_row(Versus::last_alive, {2, 1, 2, 2})));
    EXPECT_EQ(end.steps, 4);
    EXPECT_THAT(for_each_seat(end, is_winner), ElementsAre(1, 0, 1, 1));
    EXPECT_THAT(for_each_seat(end, rank_of), ElementsAre(1, 2, 1, 1));
}

TEST(Teams, ARaceGoesToTheHigherSumAndNotToTheBestSnake) {
    State state = under_way(four_in_a_row(Versus::score_race, {1, 2, 1, 2}));
    state.snakes[0].score = 5000;
    state.snakes[1].score = 3000;
    state.snakes[3].score = 4000;
    const State end = played_out(state);
    EXPECT_THAT(ranking(end), ElementsAre(3, 1, 0, 2));
    EXPECT_EQ(winner(end), 3);
}

TEST(Teams, EqualSumsAreADraw) {
    State state = under_way(four_in_a_row(Versus::score_race, {1, 2, 1, 2}));
    state.rules.food = 0;
    state.grid[state.food.at(0).cell] = Tile::free;
    state.food.clear();
    state.snakes[0].score = 50;
    state.snakes[1].score = 20;
    state.snakes[3].score = 30;
    EXPECT_EQ(played_out(state).phase, Phase::over);
}

TEST(CoOp, EachCrashCostsALifeAndTheLastEndsItForAll) {
    snake::Setup setup = four_in_a_row(Versus::co_op);
    setup.rules.lives = 3;
    const State end = played_out(under_way(setup));
    EXPECT_EQ(end.steps, 6);
    EXPECT_TRUE(end.snakes[3].alive);
    EXPECT_EQ(end.phase, Phase::over);
}

TEST(CoOp, TheDeadComeBackAndTheScoreIsEveryones) {
    snake::Setup setup = four_in_a_row(Versus::co_op);
    setup.rules.lives = 5;
    State state = under_way(setup);
    state.snakes[1].score = 1000;
    state.snakes[2].score = 2000;
    while (!happened(take_step(state), EventKind::returned, 0)) {
        ASSERT_EQ(state.phase, Phase::playing);
    }
    EXPECT_EQ(lives_left(state), 1);
    EXPECT_GE(shared_score(state, 0), 3000);
}

TEST(HeadStart, AMatchGoesOnFromWhereItStood) {
    snake::Setup setup = four_in_a_row(Versus::last_alive);
    setup.rules.bouts = 3;
    setup.head_start = {4, 0, {1, 0, 0, 2}, {0, 0, 0, 5000}};
    const State end = played_out(under_way(setup));
    EXPECT_EQ(end.contest->bout, 4);
    EXPECT_EQ(winner(end), 3);
    EXPECT_GE(end.snakes[3].score, 5000);
}

TEST(CallingOff, EndsAMatchWithNoWinnerAndMeansNothingAlone) {
    State match = under_way(four_in_a_row(Versus::score_race));
    match.snakes[0].score = 100;
    EXPECT_TRUE(happened(take_step(match, {.call_off = true}), EventKind::round_over));
    EXPECT_EQ(winner(match), std::nullopt);

    State alone = under_way({});
    take_step(alone, {.call_off = true});
    EXPECT_EQ(alone.phase, Phase::playing);
}

TEST(Allies, ASetupThatCannotBePlayedIsRefusedWithItsCause) {
    const auto cause = [](snake::Setup setup, auto change) {
        change(setup);
        try {
            initial_state(setup);
            return std::string();
        } catch (const SetupError& error) {
            return std::string(error.what());
        }
    };
    using testing::HasSubstr;
    const snake::Setup last = four_in_a_row(Versus::last_alive);
    const snake::Setup co_op = four_in_a_row(Versus::co_op);
    EXPECT_THAT(cause(last,
                      [](snake::Setup& it) {
                          it.teams = {1, 1, 1, 1};
                      }),
                HasSubstr("two teams"));
    EXPECT_THAT(cause(last, [](snake::Setup& it) { it.teams = {1, 2}; }), HasSubstr("there are 4"));
    EXPECT_THAT(cause(last,
                      [](snake::Setup& it) {
                          it.colours = {0, 1, 2, 8};
                      }),
                HasSubstr("colour"));
    EXPECT_THAT(cause(last, [](snake::Setup& it) { it.head_start.draws = 1; }), HasSubstr("drawn"));
    const auto split_a_team = [](snake::Setup& it) {
        it.rules.bouts = 3;
        it.teams = {1, 1, 2, 2};
        it.head_start = {3, 0, {2, 0, 0, 0}, {0, 0, 0, 0}};
    };
    EXPECT_THAT(cause(last, split_a_team), HasSubstr("same wins"));
    EXPECT_THAT(cause(co_op, [](snake::Setup& it) { it.seats = 5; }), HasSubstr("two to four"));
    EXPECT_THAT(cause(co_op, [](snake::Setup& it) { it.rules.modes = {Mode::zen}; }),
                HasSubstr("zen"));
}

}  // namespace
}  // namespace snake::test
