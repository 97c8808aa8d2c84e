#include <cmath>
#include <map>

#include <gtest/gtest.h>

#include "snake/step.hpp"
#include "support/picture.hpp"

namespace snake::test {
namespace {

/// The state once the snake has eaten the food ahead of it, and food number `n` is placed.
State after_meal(State state, std::uint64_t seed, int n = 0) {
    state.rules.food = 1;
    state.seed = seed;
    state.foods_placed = n;
    step(state);
    return state;
}

/// Expects `draw(0)`, `draw(1)`... to give exactly the `outcomes`, all equally often. The bound on
/// chi-squared is five standard deviations above its mean.
template <typename Outcome, typename Draw>
void expect_uniform(const std::vector<Outcome>& outcomes, Draw draw) {
    constexpr int expected = 100;
    std::map<Outcome, int> counts;
    for (int trial = 0; trial < expected * std::ssize(outcomes); ++trial) {
        ++counts[draw(trial)];
    }
    ASSERT_EQ(counts.size(), outcomes.size());
    double chi_squared = 0;
    for (const Outcome& outcome : outcomes) {
        ASSERT_TRUE(counts.contains(outcome));
        chi_squared += std::pow(counts[outcome] - expected, 2) / expected;
    }
    const auto freedom = static_cast<double>(outcomes.size() - 1);
    EXPECT_LE(chi_squared, freedom + 5 * std::sqrt(2 * freedom));
}

void expect_uniform_over_free_cells(const Picture& picture) {
    const State state = state_from(picture);
    const auto free_cells = state.grid.find_all(Tile::free);
    expect_uniform(free_cells, [&](int seed) { return after_meal(state, seed).food.at(0).cell; });
    expect_uniform(free_cells, [&](int n) { return after_meal(state, 1, n).food.at(0).cell; });
}

TEST(Food, IsUniformOnAnEmptyBoard) {
    expect_uniform_over_free_cells({"A*.....",  //
                                    ".......",  //
                                    ".......",  //
                                    "......."});
}

TEST(Food, IsUniformWhereTheFirstChoiceIsMostlyTaken) {
    expect_uniform_over_free_cells({"..>>>>>v",  //
                                    "v<<<<<<<",  //
                                    ">>>>>>A*",  //
                                    "...#~~#."});
}

TEST(Food, IsUniformAmongTheWallsOfALargeBoard) {
    Picture picture(20, "..####..####~~~###.");
    picture[9] = ">>>>>>>>>>>>>>>>>A*";
    expect_uniform_over_free_cells(picture);
}

TEST(Food, TakesTheLastFreeCellAndEatingThatWins) {
    const State before = state_from({"v<<<",  //
                                     ">A*."});
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        State state = after_meal(before, seed);
        EXPECT_EQ(picture_of(state), (Picture{"v<<<",  //
                                              ">>A*"}));
        EXPECT_TRUE(step(state).won);
        EXPECT_TRUE(state.food.empty());
    }
}

TEST(Food, TheNthIsTheSameHoweverTheRoundWasPlayed) {
    // The long snake covers the short one's cells, so a cell free for it is free for both.
    const State short_snake = state_from({"......",  //
                                          "......",  //
                                          "..A*#."});
    State long_snake = state_from({"......",  //
                                   "v<<<..",  //
                                   ">>A*#."});
    long_snake.steps = 777;
    long_snake.foods_eaten = 9;
    int free_for_both = 0;
    int same = 0;
    for (int n = 0; n < 1000; ++n) {
        const Cell cell = after_meal(short_snake, 5, n).food.at(0).cell;
        if (long_snake.grid[cell] == Tile::free) {
            ++free_for_both;
            same += after_meal(long_snake, 5, n).food.at(0).cell == cell ? 1 : 0;
        }
    }
    // They may differ only where the short snake lay on the first choice: 2 open cells in 17.
    EXPECT_GT(free_for_both, 500);
    EXPECT_GT(same, free_for_both * 85 / 100);
}

TEST(Food, ATakenFirstChoiceDoesNotShiftLaterFood) {
    // These lie in the order placed, on boards that differ only in how much the snake covers.
    const State few_taken = initial_state({.rules = {.length = 1, .food = 100}, .seed = 3});
    const State many_taken = initial_state({.rules = {.length = 34, .food = 100}, .seed = 3});
    int displaced = 0;
    int same_after_that = 0;
    for (std::size_t n = 0; n < 100; ++n) {
        if (few_taken.food[n] != many_taken.food[n]) {
            ++displaced;
        } else if (displaced > 0) {
            ++same_after_that;
        }
    }
    EXPECT_LT(displaced, 20);
    EXPECT_GT(same_after_that, 20);
}

TEST(Food, FewerArePlacedWhereFewerCellsAreFree) {
    EXPECT_EQ(initial_state({{.food = 5}}).food.size(), 5U);
    EXPECT_EQ(picture_of(initial_state({{.board = {3, 2}, .food = 5}})), (Picture{"***", ">>A"}));
}

TEST(Food, FillsTheCellsThatADeadRivalLeaves) {
    State state = state_from({">A*", ">B#"});
    state.rules.food = 9;
    step(state);
    EXPECT_EQ(picture_of(state), (Picture{">>A", "**#"}));
}

TEST(Food, IsAlwaysAnAppleUnlessTheFruitIsMixed) {
    State state = state_from({"A*..."});
    const auto fruit = [&state](int n) { return after_meal(state, 1, n).food.at(0).fruit; };
    expect_uniform(std::vector{Fruit::apple}, fruit);
    state.rules.mixed_fruit = true;
    expect_uniform(std::vector{Fruit::apple, Fruit::banana, Fruit::grapes}, fruit);
}

TEST(Food, EachFruitHasItsOwnCounter) {
    State state = state_from({"A***."});
    state.food[0].fruit = state.food[2].fruit = Fruit::grapes;
    for (int meal = 0; meal < 3; ++meal) {
        step(state);
    }
    EXPECT_EQ(state.snakes[0].eaten, (std::array{1, 0, 2}));
    EXPECT_EQ(state.snakes[0].score, 30);
}

}  // namespace
}  // namespace snake::test
