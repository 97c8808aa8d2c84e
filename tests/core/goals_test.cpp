#include <gmock/gmock.h>

#include "mode_boards.hpp"
#include "snake/queries.hpp"

namespace snake::test {
namespace {

TEST(GoalEat, WithNoFoodServedIsToEatItAll) {
    State state = level_with("", "..>@.@\n......\n");
    go(state, "..");
    EXPECT_EQ(goal_progress(state), (GoalProgress{1, 2}));
    EXPECT_EQ(state.phase, Phase::playing);
    go(state, ".");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(GoalEat, HasNoProgressInAnEndlessRound) {
    EXPECT_EQ(goal_progress(first_state_with({})), std::nullopt);
}

TEST(GoalExit, IsCrossedWhileShutAndOpensWithTheLastFood) {
    State state = level_with("goal: exit\nlength: 1", ">$@.\n....\n");
    go(state, ".");
    EXPECT_EQ(state.phase, Phase::playing);
    EXPECT_FALSE(is_exit_open(state));
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, piece_kinds::exit));
    EXPECT_TRUE(is_exit_open(state));
    go(state, "DLU");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(GoalExit, OpensOnceAtATargetWhichAloneWinsNothing) {
    State state = level_with("goal: exit\ntarget: 1", "..>@@$\n@.....\n");
    EXPECT_TRUE(happened_to(go(state, "."), EventKind::changed, piece_kinds::exit));
    EXPECT_FALSE(happened_to(go(state, "."), EventKind::changed, piece_kinds::exit));
    EXPECT_EQ(state.phase, Phase::playing);
    go(state, ".");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(GoalExit, IsOpenFromTheStartWhereFoodIsServedWithNoTarget) {
    State state = level_with("goal: exit", "..>$\n....\n");
    go(state, ".");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(GoalSurvive, TakesItsStepsLessTenForEachFood) {
    State state = level_with("goal: survive\nsteps: 14", "..>@......\n..........\n");
    go(state, "...");
    EXPECT_EQ(goal_progress(state), (GoalProgress{13, 14}));
    State crashed = state;
    go(state, ".");
    EXPECT_EQ(state.phase, Phase::won);
    go(crashed, "U");
    EXPECT_EQ(crashed.phase, Phase::over);
}

TEST(GoalFill, NeedsTheBodyOnEveryCellAtOnce) {
    State state = level_with("goal: fill", "..>@__\n....__\n");
    go(state, "...D");
    EXPECT_EQ(goal_progress(state), (GoalProgress{3, 4}));
    go(state, "L");
    EXPECT_EQ(state.phase, Phase::won);
}

TEST(GoalOutlast, IsWonWhenTheRivalIsOutAndLostWhenThePlayerIs) {
    const State start =
        level_with("goal: outlast\nrival: easy\nfood: 0", "..>.....\n........\n..>.....\n");
    const auto after = [&start](std::string_view turns) {
        State next = start;
        take_step(next, turns_from(turns));
        return std::pair(next.phase, winner(next));
    };
    EXPECT_EQ(after("..").first, Phase::playing);
    EXPECT_EQ(after(".D"), std::pair(Phase::won, std::optional(0)));
    EXPECT_EQ(after("U.").first, Phase::over);
    EXPECT_EQ(after("UD").first, Phase::over);
}

TEST(GoalOutlast, ThePlayersFoodGrowsTheRivalButNotTheOtherWayRound) {
    State state = level_with("goal: outlast\nrival: easy", "..>@......\n..........\n..>@......\n");
    go(state, ".....");
    EXPECT_EQ(state.snakes[0].length(), 4);
    EXPECT_EQ(state.snakes[1].length(), 4 + rival_growth);
}

}  // namespace
}  // namespace snake::test
