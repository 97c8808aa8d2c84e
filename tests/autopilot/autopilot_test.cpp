#include <algorithm>
#include <cstdint>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "bots/bot.hpp"
#include "snake/step.hpp"
#include "support/picture.hpp"

namespace snake::bots {
namespace {

State started(const Rules& rules, std::uint64_t seed = 1) {
    State state = initial_state({.rules = rules, .seed = seed});
    state.phase = Phase::playing;
    return state;
}

void play(State& state, Bot& bot, std::int64_t steps) {
    for (; steps > 0 && state.phase == Phase::playing; --steps) {
        step(state, {{bot.steer(state, 0)}});
    }
}

bool fills(State state) {
    // On the narrowest boards there is often no way round poison, which undoes meals.
    const int least_steps = state.rules.modes.has(Mode::poison) ? 10'000 : 0;
    play(state, *make_autopilot(), std::max(least_steps, 10 * state.open_cells * state.open_cells));
    return state.phase == Phase::won;
}

/// How many of the rounds on seeds from 1 up it wins, within the limits of `snake simulate`.
int wins(const Rules& rules, int rounds) {
    const std::int64_t cells = rules.board.area();
    const std::int64_t most_steps = std::max<std::int64_t>(10'000, cells * cells);
    int won = 0;
    for (int seed = 1; seed <= rounds; ++seed) {
        State state = started(rules, seed);
        const auto bot = make_autopilot();
        for (std::int64_t last_meal = 0; state.phase == Phase::playing &&
                                         state.steps < most_steps &&
                                         state.steps - last_meal < 20 * cells;) {
            if (step(state, {{bot->steer(state, 0)}}).ate.any()) {
                last_meal = state.steps;
            }
        }
        won += state.phase == Phase::won ? 1 : 0;
    }
    return won;
}

void expect_every_start_to_fill(BoardSize board, Edges edges, Modes modes = {}) {
    for (const Direction heading : directions) {
        const bool level = heading == Direction::left || heading == Direction::right;
        const int row = level ? board.width : board.height;
        for (int length = 1; length <= row; ++length) {
            for (const int food : {1, 3, board.area()}) {
                EXPECT_TRUE(fills(started({.board = board,
                                           .edges = edges,
                                           .length = length,
                                           .heading = heading,
                                           .food = food,
                                           .modes = modes},
                                          length + food)))
                    << fmt::format("{}x{}, length {}, heading {}, food {}", board.width,
                                   board.height, length, static_cast<int>(heading), food);
            }
        }
    }
}

class AutopilotOnWidth : public testing::TestWithParam<int> {};

TEST_P(AutopilotOnWidth, FillsWalledBoardsFromEveryStart) {
    for (int height = 2; height <= 7; ++height) {
        expect_every_start_to_fill({GetParam(), height}, Edges::walls);
    }
}

TEST_P(AutopilotOnWidth, FillsWrappingBoardsFromEveryStart) {
    for (int height = 2; height <= 7; ++height) {
        expect_every_start_to_fill({GetParam(), height}, Edges::wrap);
    }
}

TEST_P(AutopilotOnWidth, FillsBoardsWithPoisonFromEveryStart) {
    for (const Edges edges : {Edges::walls, Edges::wrap}) {
        for (int height = 2; height <= 5; ++height) {
            expect_every_start_to_fill({GetParam(), height}, edges, {Mode::poison});
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Small, AutopilotOnWidth, testing::Range(2, 8));

class AutopilotOnPreset : public testing::TestWithParam<std::size_t> {};

TEST_P(AutopilotOnPreset, FillsTheBoard) {
    Rules rules = presets.at(GetParam()).rules;
    // With one food, the largest preset takes seconds.
    rules.food = rules.board.area() > 1000 ? 2 : 1;
    EXPECT_TRUE(fills(started(rules)));
}

INSTANTIATE_TEST_SUITE_P(Each, AutopilotOnPreset, testing::Range<std::size_t>(0, presets.size()));

TEST(Autopilot, FillsThreeRowsFromTheMiddleOneWhereverFoodFalls) {
    for (const int width : {4, 5, 6}) {
        const Rules rules{.board = {width, 3}, .edges = Edges::walls, .length = width, .food = 4};
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            EXPECT_TRUE(fills(started(rules, seed))) << width << " wide, seed " << seed;
        }
    }
}

TEST(Autopilot, FillsTheBoardInFog) {
    for (const Edges edges : {Edges::walls, Edges::wrap}) {
        for (const BoardSize board : {BoardSize{14, 6}, BoardSize{15, 5}}) {
            for (const int food : {1, 3}) {
                EXPECT_TRUE(fills(
                    started({.board = board, .edges = edges, .food = food, .modes = {Mode::fog}})));
            }
        }
    }
}

TEST(Autopilot, FillsTheGardenWithPoison) {
    Rules rules = find_preset("garden").value();
    rules.modes = {Mode::poison};
    EXPECT_EQ(wins(rules, 3), 3);
}

TEST(Autopilot, FillsABoardWithPickUpsThatTrimIt) {
    EXPECT_EQ(wins({.board = {12, 12}, .edges = Edges::walls, .modes = {Mode::powerups}}, 3), 3);
}

TEST(Autopilot, CatchesFoodThatRunsAway) {
    for (const Edges edges : {Edges::walls, Edges::wrap}) {
        EXPECT_EQ(
            wins({.board = {6, 6}, .edges = edges, .length = 2, .modes = {Mode::runaway}}, 30), 30);
    }
}

TEST(Autopilot, FillsBoardsInBlendsOfModes) {
    for (const Modes modes : {Modes{Mode::powerups, Mode::runaway}, Modes{Mode::poison, Mode::flip},
                              Modes{Mode::poison, Mode::runaway, Mode::fog}}) {
        for (const BoardSize board : {BoardSize{7, 6}, BoardSize{7, 5}}) {
            EXPECT_EQ(wins({.board = board, .edges = Edges::walls, .modes = modes}, 10), 10);
        }
    }
}

TEST(Autopilot, FillsTheBoardInModesThatLeaveItsStreetsClear) {
    for (const Mode mode : {Mode::layers, Mode::magnet, Mode::dice, Mode::harvest, Mode::scraps}) {
        EXPECT_EQ(wins({.board = {8, 6}, .edges = Edges::walls, .modes = {mode}}, 10), 10)
            << formats::mode_names[mode];
    }
}

TEST(Autopilot, EndsItsRoundsInACrowdedMaze) {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        State state = initial_state({.rules = {.board = {8, 6}, .edges = Edges::walls},
                                     .seed = seed,
                                     .walls = {{1, 1}, {6, 4}}});
        state.phase = Phase::playing;
        play(state, *make_autopilot(), 20'000);
        EXPECT_TRUE(has_ended(state.phase)) << seed;
    }
}

TEST(Autopilot, GivesUpOnFoodThatCannotBeReached) {
    State state = test::state_from({">>A..#*", ".###.##", ".....##"});
    const auto bot = make_autopilot();
    play(state, *bot, 100);
    EXPECT_EQ(state.phase, Phase::playing);
    play(state, *bot, 2000);
    EXPECT_EQ(state.phase, Phase::over);
}

TEST(Autopilot, TakesOverFromAnotherPlayer) {
    for (const Modes modes : {Modes{}, Modes{Mode::poison}}) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            State state = started({.board = {10, 10}, .edges = Edges::walls, .modes = modes}, seed);
            play(state, *make_rival(BotKind::normal), 100);
            EXPECT_TRUE(fills(state)) << seed;
        }
    }
}

TEST(Autopilot, FollowsItsPlanToTheFood) {
    State state = started({});
    const auto bot = make_autopilot();
    bot->steer(state, 0);
    for (const Cell cell : bot->plan()) {
        play(state, *bot, 1);
        EXPECT_EQ(state.snakes[0].head(), cell);
    }
    EXPECT_EQ(state.foods_eaten, 1);
}

TEST(Autopilot, KeepsEatingInEveryMode) {
    for (const Mode mode : all_modes) {
        State state = started({.board = {12, 12}, .edges = Edges::walls, .modes = {mode}});
        play(state, *make_autopilot(), 1000);
        EXPECT_GE(state.foods_eaten, 10) << static_cast<int>(mode);
    }
}

}  // namespace
}  // namespace snake::bots
