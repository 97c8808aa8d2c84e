#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "bots/solver/solver.hpp"
#include "levels/challenges.hpp"
#include "snake/queries.hpp"
#include "snake/turn_based_round.hpp"
#include "support/nearest_food.hpp"

namespace snake::levels {
namespace {

/// Time is no limit, so that a slow machine gives the same answers.
bots::Solution solve_puzzle(const State& state) {
    return bots::solve(state, {.time = std::chrono::hours(1)});
}

/// Each state in which a food has been eaten in the fewest steps that any can be.
std::vector<State> nearest_meals(const State& start) {
    constexpr int longest_walk = 40;
    std::map<std::uint64_t, State> layer{{0, start}};
    std::vector<State> meals;
    for (int steps = 0; steps < longest_walk && meals.empty(); ++steps) {
        std::map<std::uint64_t, State> next_layer;
        for (const auto& [digest, state] : layer) {
            for (const Direction way : directions) {
                State next = state;
                take_step(next, {{way}});
                if (next.phase == Phase::playing && next_layer.emplace(hash(next), next).second &&
                    next.foods_eaten > start.foods_eaten) {
                    meals.push_back(next);
                }
            }
        }
        layer = std::move(next_layer);
    }
    return meals;
}

/// With the best of luck in every tie, and perfect play once the food is gone.
bool can_be_won_greedily(const State& state) {
    if (is_exit_open(state)) {
        return solve_puzzle(state).verdict == bots::Solution::Verdict::solved;
    }
    return std::ranges::any_of(nearest_meals(state), can_be_won_greedily);
}

class EachPuzzle : public testing::TestWithParam<int> {};

TEST_P(EachPuzzle, HasAShortestSolutionAsLongAsItsPar) {
    const formats::Level level = puzzle_level(GetParam());
    EXPECT_TRUE(level.setup.rules.puzzle);
    EXPECT_EQ(level.setup.rules.goal, Goal::exit);
    EXPECT_EQ(level.setup.rules.food, 0);
    EXPECT_TRUE(scenery_of(level.setup).has_value());

    TurnBasedRound round(level.setup);
    const bots::Solution solution = solve_puzzle(round.state());
    const auto steps = std::ssize(solution.moves);
    EXPECT_EQ(level.par, (formats::Par{steps, steps}));
    EXPECT_LT(solution.positions, 30'000U) << "a hint would be slow";
    for (const Direction way : solution.moves) {
        ASSERT_TRUE(round.move(way).has_value());
    }
    EXPECT_EQ(round.state().phase, Phase::won);
    EXPECT_TRUE(round.state().food.empty());
}

INSTANTIATE_TEST_SUITE_P(Puzzles, EachPuzzle, testing::Range(1, puzzle_count + 1));

TEST(Puzzles, MostDefeatAPlayerWhoHeadsForTheNearestFood) {
    std::set<int> won;
    for (int number = 1; number <= puzzle_count; ++number) {
        const snake::Setup setup = puzzle_level(number).setup;
        if (test::play_nearest_food(setup, 200).phase == Phase::won ||
            can_be_won_greedily(TurnBasedRound(setup).state())) {
            won.insert(number);
        }
    }
    EXPECT_EQ(won, (std::set{1, 2, 3, 8, 12, 25}));
}

TEST(Puzzles, NoTwoShareANameOrAMaze) {
    std::set<std::string> names;
    std::set<std::vector<Cell>> mazes;
    for (int number = 1; number <= puzzle_count; ++number) {
        const snake::Setup setup = puzzle_level(number).setup;
        EXPECT_TRUE(names.insert(setup.level_name).second) << number;
        EXPECT_TRUE(mazes.insert(setup.walls).second) << number;
    }
}

}  // namespace
}  // namespace snake::levels
