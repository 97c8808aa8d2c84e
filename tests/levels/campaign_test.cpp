#include <algorithm>
#include <fstream>
#include <iterator>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "levels/challenges.hpp"
#include "support/moves.hpp"

namespace snake::levels {
namespace {

std::string solution(int number) {
    std::ifstream file(formats::to_path(
        fmt::format("{}/tests/levels/solutions/{:02}.moves", SNAKE_SOURCE_DIR, number)));
    return {std::istream_iterator<char>(file), {}};
}

std::optional<Cell> open_destination(const Grid& grid, Cell cell, Direction way) {
    const auto next = grid.destination(cell, way);
    return next && is_open(grid[*next]) ? next : std::nullopt;
}

/// Whether a head that never reverses can get from `from` to `goal`.
bool leads_to(const Grid& grid, Start from, Cell goal) {
    std::vector<Start> queue{from};
    std::vector<std::array<bool, directions.size()>> seen(grid.tiles().size());
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const auto [head, heading] = queue[index];
        if (head == goal) {
            return true;
        }
        for (const Direction way : {heading, clockwise(heading), anticlockwise(heading)}) {
            const auto next = open_destination(grid, head, way);
            if (next &&
                !std::exchange(seen[grid.index(*next)][static_cast<std::size_t>(way)], true)) {
                queue.push_back({*next, way});
            }
        }
    }
    return false;
}

class CampaignLevel : public testing::TestWithParam<int> {
protected:
    formats::Level level = campaign_level(GetParam());
    State start = initial_state(level.setup);
};

TEST_P(CampaignLevel, ItsSolutionEarnsThreeStarsWithStepsToSpare) {
    Round round(level.setup);
    round.play();
    test::play(round, solution(GetParam()));
    const State& end = round.state();
    ASSERT_EQ(end.phase, Phase::won);
    EXPECT_EQ(end.foods_eaten, level.setup.rules.target);
    ASSERT_TRUE(level.par);
    EXPECT_EQ(level.par->stars_for(end.steps * 11 / 10), 3);
    EXPECT_EQ(level.par->stars_for(end.steps * 14 / 10), 2);
    EXPECT_EQ(level.par->stars_for(end.steps * 2), 1);
}

TEST_P(CampaignLevel, IsTheSameRoundEveryTimeAndKnowsItsNumber) {
    EXPECT_TRUE(level.fixed_seed);
    EXPECT_EQ(Challenge::parse(level.setup.challenge).level(), GetParam());
    EXPECT_EQ(campaign_maze(level.setup), GetParam());
}

TEST_P(CampaignLevel, StartsAtFullLengthWithRoomAhead) {
    ASSERT_EQ(level.setup.starts.size(), 1U);
    EXPECT_EQ(start.snakes.front().length(), level.setup.rules.length);
    Round round(level.setup);
    round.play();
    test::play(round, ".......");
    EXPECT_EQ(round.state().phase, Phase::playing);
}

TEST_P(CampaignLevel, EveryCellCanBeReachedAndLeftAgain) {
    const Grid& grid = start.grid;
    EXPECT_THAT(grid.find_all(Tile::sealed), testing::IsEmpty());
    for (int position = 0; position < grid.size().area(); ++position) {
        const Cell cell = grid.cell_at(position);
        for (const Direction way : directions) {
            const auto next = open_destination(grid, cell, way);
            if (is_open(grid[cell]) && next) {
                EXPECT_TRUE(leads_to(grid, {*next, way}, cell))
                    << "no way back from (" << next->x << ", " << next->y << ")";
            }
        }
    }
}

TEST_P(CampaignLevel, NoWarpThrowsAHeadAtAWall) {
    for (const Warp& warp : level.setup.warps) {
        for (const Direction way : directions) {
            const auto exit = open_destination(start.grid, shifted(warp.entry, opposite(way)), way);
            ASSERT_TRUE(exit);
            EXPECT_TRUE(open_destination(start.grid, *exit, way));
        }
    }
}

TEST_P(CampaignLevel, PlayedEndlesslyItIsTheSameMazeWithNoGoal) {
    const snake::Setup setup = endless(level.setup);
    EXPECT_EQ(setup.rules.target, 0);
    EXPECT_FALSE(setup.rules.modes.any());
    EXPECT_EQ(setup.challenge, "");
    EXPECT_EQ(campaign_maze(setup), GetParam());
}

INSTANTIATE_TEST_SUITE_P(All, CampaignLevel, testing::Range(1, campaign_length + 1),
                         testing::PrintToStringParamName());

TEST(Campaign, HasNoOtherLevels) {
    EXPECT_THROW(campaign_level(0), std::out_of_range);
    EXPECT_THROW(campaign_level(campaign_length + 1), std::out_of_range);
    for (const char* challenge :
         {"", "campaign/", "campaign/0", "campaign/25", "campaign/-1", "campaign/07", "campaign/7x",
          "daily/7", "campaign/99999999999"}) {
        EXPECT_EQ(Challenge::parse(challenge).level(), std::nullopt) << challenge;
    }
}

TEST(Campaign, KnowsAMazeWhateverTheOrderOfItsWallsAndWarps) {
    snake::Setup setup = campaign_level(10).setup;
    std::ranges::reverse(setup.walls);
    std::ranges::reverse(setup.warps);
    EXPECT_EQ(campaign_maze(setup), 10);
}

TEST(Campaign, AChangedMazeIsThePlayersOwn) {
    const snake::Setup original = campaign_level(10).setup;
    std::vector changed(3, original);
    changed[0].walls.pop_back();
    changed[1].warps.pop_back();
    changed[2].level_name = "Mine";
    for (const snake::Setup& setup : changed) {
        EXPECT_EQ(campaign_maze(setup), std::nullopt);
    }
    EXPECT_EQ(campaign_maze({}), std::nullopt);
}

}  // namespace
}  // namespace snake::levels
