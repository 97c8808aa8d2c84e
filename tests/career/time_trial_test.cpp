#include "career/time_trial.hpp"

#include <gmock/gmock.h>

namespace snake::career {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Checkpoints, DivideATrialIntoAFewEvenSegments) {
    EXPECT_THAT(checkpoints({.target = 25}), ElementsAre(5, 10, 15, 20));
    EXPECT_THAT(checkpoints({.target = 50}), ElementsAre(10, 20, 30, 40));
    EXPECT_THAT(checkpoints({.target = 100}), ElementsAre(25, 50, 75));
    EXPECT_THAT(checkpoints({.target = 3}), IsEmpty());
}

TEST(Checkpoints, EndWhereTheBoardIsFull) {
    EXPECT_THAT(checkpoints({.board = {10, 9}, .target = 100}), ElementsAre(25, 50, 75));
    EXPECT_THAT(checkpoints({.board = {17, 15}, .target = all_foods}),
                ElementsAre(50, 100, 150, 200));
    EXPECT_THAT(checkpoints({.board = {256, 256}, .target = all_foods}),
                ElementsAre(25'000, 50'000));
}

TEST(SplitTimer, TakesEveryMarkThatOneStepPasses) {
    SplitTimer timer = SplitTimer::for_milestones();
    EXPECT_FALSE(timer.note({.elapsed = 1s, .foods_eaten = 24}));
    EXPECT_TRUE(timer.note({.elapsed = 2s, .foods_eaten = 51}));
    EXPECT_FALSE(timer.note({.elapsed = 3s, .foods_eaten = 52}));
    EXPECT_THAT(timer.splits(), ElementsAre(2s, 2s));
}

TEST(SplitTimer, AFinishedRunHasEverySplitEvenIfTheBoardFilledEarly) {
    SplitTimer timer = SplitTimer::for_trial({{.target = 100}});
    timer.note({.elapsed = 1s, .foods_eaten = 25});
    timer.note({.phase = Phase::won, .elapsed = 3s, .foods_eaten = 40});
    EXPECT_THAT(timer.splits(), ElementsAre(1s, 3s, 3s, 3s));
}

TEST(SplitTimer, ALevelWithATargetIsNoTrial) {
    SplitTimer timer = SplitTimer::for_trial({.rules = {.target = 10}, .level_name = "Mine"});
    EXPECT_FALSE(timer.note({.phase = Phase::won, .elapsed = 3s, .foods_eaten = 10}));
}

TEST(TrialRecord, SumsTheBestSegmentsOfFinishedAndUnfinishedRuns) {
    TrialRecord record;
    EXPECT_FALSE(record.add({2s}, false));
    EXPECT_EQ(record.sum_of_best(), std::nullopt);
    EXPECT_TRUE(record.add({5s, 9s, 20s}, true));
    EXPECT_FALSE(record.add({6s, 15s, 20s}, true));
    EXPECT_FALSE(record.add({}, false));
    EXPECT_EQ(record.attempts, 4);
    EXPECT_THAT(record.best_run, ElementsAre(5s, 9s, 20s));
    EXPECT_EQ(record.sum_of_best(), 2s + 4s + 5s);
}

}  // namespace
}  // namespace snake::career
