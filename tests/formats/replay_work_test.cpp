#include <gtest/gtest.h>

#include "formats/replay/file.hpp"
#include "formats/replay/work.hpp"

namespace snake::formats {
namespace {

std::int64_t limit_on_the_largest_board(Modes modes, int food) {
    constexpr BoardSize board{max_board_side, max_board_side};
    return most_steps_within(max_replay_work,
                             initial_state({{.board = board, .food = food, .modes = modes}}));
}

TEST(ReplayWork, HoursOfAnyModeOnTheLargestBoardAreAllowed) {
    constexpr int steps_an_hour = 36'000;
    for (const Mode mode : all_modes) {
        EXPECT_GT(limit_on_the_largest_board({mode}, 1), 4 * steps_an_hour)
            << static_cast<int>(mode);
    }
    EXPECT_GT(limit_on_the_largest_board({Mode::statues, Mode::arrows, Mode::magnet}, 1), 200'000);
}

TEST(ReplayWork, ABoardThickWithFoodIsAllowedLessWhereEachMealOrFoodCostsMuch) {
    for (const Mode mode : {Mode::mines, Mode::magnet, Mode::hedges}) {
        EXPECT_LT(limit_on_the_largest_board({mode}, 30'000), 50'000) << static_cast<int>(mode);
    }
    EXPECT_EQ(limit_on_the_largest_board({}, 30'000), max_replay_steps);
    EXPECT_EQ(limit_on_the_largest_board({Mode::bricks}, 30'000), max_replay_work / 257);
}

}  // namespace
}  // namespace snake::formats
