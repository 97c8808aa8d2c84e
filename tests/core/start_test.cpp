#include <set>

#include <gtest/gtest.h>

#include "snake/queries.hpp"
#include "snake/state.hpp"
#include "support/invariants.hpp"
#include "support/picture.hpp"

namespace snake::test {
namespace {

using enum Direction;

/// The board at step 0, without its food.
Picture start_of(const Setup& setup) {
    const State state = initial_state(setup);
    EXPECT_EQ(broken_invariant(state), std::nullopt);
    Picture picture = picture_of(state);
    for (const Food& food : state.food) {
        picture[food.cell.y][food.cell.x] = '.';
    }
    return picture;
}

std::string refusal(const Setup& setup) {
    try {
        initial_state(setup);
    } catch (const SetupError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Presets, AreTheSixOfTheManual) {
    struct Expected {
        std::string_view name;
        Rules rules;
        Cell head;
        Cell tail;
    };
    const std::vector<Expected> table{
        {"classic", {{34, 24}, Edges::wrap, 3, right, 100, false, 1, false}, {17, 12}, {15, 12}},
        {"walled", {{40, 40}, Edges::walls, 6, left, 100, false, 1, false}, {20, 20}, {25, 20}},
        {"orchard", {{35, 25}, Edges::walls, 4, right, 180, false, 1, true}, {17, 12}, {14, 12}},
        {"pocket", {{20, 20}, Edges::walls, 1, right, 100, false, 1, false}, {10, 10}, {10, 10}},
        {"endless", {{30, 30}, Edges::wrap, 3, left, 135, false, 1, false}, {15, 15}, {17, 15}},
        {"garden", {{17, 15}, Edges::walls, 4, right, 135, false, 1, false}, {8, 7}, {5, 7}},
    };
    EXPECT_EQ(presets.size(), table.size());
    for (const auto& [name, rules, head, tail] : table) {
        SCOPED_TRACE(name);
        EXPECT_EQ(find_preset(name), rules);
        const State state = initial_state({rules});
        EXPECT_EQ(state.phase, Phase::ready);
        EXPECT_EQ(state.snakes.at(0).head(), head);
        EXPECT_EQ(state.snakes.at(0).body.back().cell, tail);
        EXPECT_EQ(state.food.size(), 1U);
    }
    EXPECT_EQ(find_preset("classic"), Rules{});
    EXPECT_EQ(find_preset("classical"), std::nullopt);
}

TEST(Presets, FiveStepsHaveASpeedLevel) {
    for (int level = 1; const int ms : {300, 180, 135, 100, 75}) {
        EXPECT_EQ(speed_level(ms), level++);
    }
    EXPECT_EQ(speed_level(101), std::nullopt);
}

TEST(Start, TheHeadIsInTheMiddleRoundedDownWithTheBodyBehind) {
    EXPECT_EQ(start_of({{.board = {5, 3}}}), (Picture{".....",  //
                                                      ">>A..",  //
                                                      "....."}));
    EXPECT_EQ(start_of({{.board = {4, 4}, .length = 2, .heading = up}}), (Picture{"....",  //
                                                                                  "....",  //
                                                                                  "..A.",  //
                                                                                  "..^."}));
}

TEST(Start, TheHeadMovesForwardsUntilTheBodyFits) {
    EXPECT_EQ(start_of({{.board = {6, 2}, .length = 5}}), (Picture{"......", ">>>>A."}));
    EXPECT_EQ(start_of({{.board = {6, 2}, .length = 6, .heading = left}}),
              (Picture{"......", "A<<<<<"}));
    EXPECT_EQ(start_of({{.board = {2, 3}, .heading = down}}), (Picture{".v", ".v", ".A"}));
}

TEST(Start, RivalsGetARowEachAndFaceAlternateWays) {
    EXPECT_EQ(start_of({.rules = {.board = {12, 5}}, .seats = 2}), (Picture{"............",  //
                                                                            ".>>A........",  //
                                                                            "............",  //
                                                                            "........B<<.",  //
                                                                            "............"}));
}

TEST(Start, OneToEightSeatsFitOnAnyBoardWithEnoughRows) {
    for (int seats = 1; seats <= max_seats; ++seats) {
        for (int height = std::max(seats, 2); height <= 40; ++height) {
            const State state = initial_state({.rules = {.board = {9, height}}, .seats = seats});
            std::set<int> rows;
            for (const Snake& snake : state.snakes) {
                rows.insert(snake.head().y);
            }
            ASSERT_EQ(std::ssize(rows), seats) << "on " << height << " rows";
            ASSERT_EQ(broken_invariant(state), std::nullopt);
        }
    }
}

TEST(Start, AHalfTurnOfTheBoardSwapsAnEvenNumberOfRivals) {
    for (const int seats : {2, 4, 6, 8}) {
        for (const Preset& preset : presets) {
            const State state = initial_state({.rules = preset.rules, .seats = seats});
            const auto [width, height] = preset.rules.board;
            for (int seat = 0; seat < seats; ++seat) {
                const Snake& snake = state.snakes[seat];
                const Snake& twin = state.snakes[seats - 1 - seat];
                EXPECT_EQ(twin.head(),
                          (Cell{width - 1 - snake.head().x, height - 1 - snake.head().y}));
                EXPECT_EQ(twin.heading, opposite(snake.heading));
            }
        }
    }
}

TEST(Start, CellsThatNoSnakeCanReachAreSealed) {
    snake::Setup setup{.rules = {.board = {7, 2}, .edges = Edges::walls},
                       .walls = {{5, 0}, {4, 1}, {4, 1}}};
    EXPECT_EQ(start_of(setup), (Picture{".....#~",  //
                                        ".>>A#~~"}));
    EXPECT_EQ(initial_state(setup).open_cells, 9);

    setup.rules.edges = Edges::wrap;
    EXPECT_EQ(start_of(setup), (Picture{".....#.",  //
                                        ".>>A#.."}));
}

TEST(Start, AcceptsEveryLimitItself) {
    EXPECT_EQ(refusal({{.board = {2, 2}, .length = 2, .step_ms = 20}}), "accepted");
    EXPECT_EQ(refusal({{.board = {256, 256}, .length = 256, .step_ms = 1000}}), "accepted");
    EXPECT_EQ(refusal({{.food = 65'536}}), "accepted");
}

TEST(Start, RefusesWhatCannotBePlayedAndNamesTheCause) {
    const std::vector<std::pair<snake::Setup, std::string>> cases{
        {{{.board = {1, 9}}}, "the board's width must be 2 to 256, not 1"},
        {{{.board = {257, 9}}}, "the board's width must be 2 to 256, not 257"},
        {{{.board = {9, 1}}}, "the board's height must be 2 to 256, not 1"},
        {{{.board = {9, 257}}}, "the board's height must be 2 to 256, not 257"},
        {{{.length = 0}}, "the snake's length must be 1 to 256, not 0"},
        {{{.length = 35}}, "a snake of length 35 is longer than its row on a 34x24 board"},
        {{{.step_ms = 19}}, "the step in ms must be 20 to 1000, not 19"},
        {{{.step_ms = 1001}}, "the step in ms must be 20 to 1000, not 1001"},
        {{{.food = 0}}, "the number of foods must be 1 to 65536, not 0"},
        {{.seats = 0}, "the number of snakes must be 1 to 8, not 0"},
        {{.seats = 9}, "the number of snakes must be 1 to 8, not 9"},
        {{.rules = {.board = {9, 2}}, .seats = 3},
         "3 snakes need a row each, and the board is 9x2"},
        {{.rules = {.board = {3, 2}}, .seats = 2}, "the snakes leave no cell for food"},
        {{.rules = {.board = {3, 2}}, .walls = {{0, 0}, {1, 0}, {2, 0}}},
         "the snakes leave no cell for food"},
        {{.walls = {{34, 0}}}, "the wall at (34, 0) is off the 34x24 board"},
        {{.walls = {{16, 12}}}, "a snake would start on the taken cell (16, 12)"},
        {{.version = 0}, "the round needs version 0 of the rules, and this game has version 2"},
    };
    for (const auto& [setup, cause] : cases) {
        EXPECT_EQ(refusal(setup), cause);
    }
}

}  // namespace
}  // namespace snake::test
