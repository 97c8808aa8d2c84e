#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "formats/replay/file.hpp"
#include "formats/text.hpp"
#include "levels/challenges.hpp"
#include "snake/queries.hpp"
#include "snake/random.hpp"
#include "support/moves.hpp"
#include "support/nearest_food.hpp"

namespace snake::levels {
namespace {

constexpr int first_with_pieces = 25;

std::string solution(int number) {
    std::ifstream file(formats::to_path(
        fmt::format("{}/tests/levels/solutions/{:02}.moves", SNAKE_SOURCE_DIR, number)));
    return {std::istream_iterator<char>(file), {}};
}

/// The state after the player's moves, with any rivals playing too.
State played(const snake::Setup& setup, std::string_view moves) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    bots::BotSeats rivals(setup);
    std::optional<Direction> turn;
    for (const char move : moves) {
        if (move == '.') {
            Turns turns = rivals.turns(state);
            turns.by_seat.front() = turn;
            take_step(state, turns);
        }
        turn = test::turns_from({&move, 1}).by_seat.front();
    }
    return state;
}

std::size_t kinds_of_piece(int number) {
    const Modes modes = initial_state(campaign_level(number).setup).placed_modes;
    constexpr std::array pieces{Mode::keys,    Mode::crates, Mode::arrows,
                                Mode::bridges, Mode::mines,  Mode::hunter};
    return std::ranges::count_if(pieces, [modes](Mode mode) { return modes.has(mode); });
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
    const std::string moves = solution(GetParam());
    const State end = played(level.setup, moves);
    ASSERT_EQ(end.phase, Phase::won);
    EXPECT_EQ(end.steps, std::ranges::count(moves, '.'));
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
    ASSERT_EQ(level.setup.starts.size(), 1 + formats::rivals_of(level.setup).size());
    EXPECT_EQ(start.snakes.front().length(), level.setup.rules.length);
    EXPECT_EQ(played(level.setup, ".......").phase, Phase::playing);
}

TEST_P(CampaignLevel, HasAScenery) {
    EXPECT_TRUE(scenery_of(level.setup));
}

TEST_P(CampaignLevel, EveryCellCanBeReachedAndLeftAgain) {
    EXPECT_THAT(start.grid.find_all(Tile::sealed), testing::IsEmpty());
    const Grid grid = initial_state(endless(level.setup)).grid;  // Without a rival's pen.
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
    EXPECT_FALSE(has_goal(setup.rules));
    EXPECT_THAT(setup.placed, testing::IsEmpty());
    EXPECT_FALSE(setup.rules.modes.any());
    EXPECT_EQ(setup.challenge, "");
    EXPECT_EQ(campaign_maze(setup), GetParam());
}

INSTANTIATE_TEST_SUITE_P(All, CampaignLevel, testing::Range(1, campaign_length + 1),
                         testing::PrintToStringParamName());

// Stored scores are keyed by this text, and stars are worked out from them.
TEST(Campaign, TheFirst24KeepTheirRoundsAndStars) {
    std::uint64_t digest = 0;
    for (int number = 1; number < first_with_pieces; ++number) {
        formats::Level level = campaign_level(number);
        level.setup.version = oldest_equivalent_version(level.setup);
        const formats::Par par = level.par.value_or(formats::Par{});
        for (const char letter : fmt::format("{}{} {}", formats::write_setup(level.setup),
                                             par.two_stars, par.three_stars)) {
            digest = scramble(digest + static_cast<unsigned char>(letter));
        }
    }
    EXPECT_EQ(digest, 10664076240815451276U);
}

TEST(Campaign, HeadingForTheNearestFoodSeldomEarnsThreeStarsAfterLevel24) {
    std::vector<int> mastered;
    for (int number = first_with_pieces; number <= campaign_length; ++number) {
        const formats::Level level = campaign_level(number);
        const std::int64_t limit = level.par.value_or(formats::Par{}).three_stars;
        if (test::play_nearest_food(level.setup, limit).phase == Phase::won) {
            mastered.push_back(number);
        }
    }
    EXPECT_THAT(mastered, testing::SizeIs(testing::Le(6)));
}

TEST(Campaign, HeadingForTheNearestFoodStillWinsLevelsWithEveryGoalButFill) {
    for (const int number : {1, 25, 28, 29, 31}) {
        const formats::Level level = campaign_level(number);
        EXPECT_EQ(test::play_nearest_food(level.setup, 1000).phase, Phase::won) << number;
    }
}

TEST(Campaign, TheLaterLevelsShareOutTheGoals) {
    std::map<Goal, int> levels;
    for (int number = first_with_pieces; number <= campaign_length; ++number) {
        ++levels[campaign_level(number).setup.rules.goal];
    }
    using testing::Pair;
    EXPECT_THAT(levels, testing::ElementsAre(Pair(Goal::eat, 1), Pair(Goal::order, 5),
                                             Pair(Goal::exit, 6), Pair(Goal::survive, 3),
                                             Pair(Goal::fill, 5), Pair(Goal::outlast, 4)));
}

TEST(Campaign, TheLaterLevelsStayInEachPlaceForFour) {
    for (int number = first_with_pieces; number <= campaign_length; ++number) {
        EXPECT_EQ(scenery_of(campaign_level(number).setup),
                  static_cast<Scenery>((number - first_with_pieces) / 4));
    }
}

TEST(Campaign, AFinaleIsTheLargestOfItsEightAndMixesTheMostPieces) {
    const auto area = [](int number) { return campaign_level(number).setup.rules.board.area(); };
    for (const int finale : {32, 40, 48}) {
        for (int number = finale - 7; number < finale; ++number) {
            EXPECT_GE(area(finale), area(number)) << number;
            EXPECT_GT(kinds_of_piece(finale), kinds_of_piece(number)) << number;
        }
    }
}

TEST(Campaign, HasNoOtherLevels) {
    EXPECT_THROW(campaign_level(0), std::out_of_range);
    EXPECT_THROW(campaign_level(campaign_length + 1), std::out_of_range);
    for (const char* challenge :
         {"", "campaign/", "campaign/0", "campaign/49", "campaign/-1", "campaign/07", "campaign/7x",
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
