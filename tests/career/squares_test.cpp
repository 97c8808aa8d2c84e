#include "career/squares.hpp"

#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "career/study.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

using testing::ElementsAre;

State begun(Square square, std::uint64_t seed = 1) {
    State state = initial_state({.rules = rules_of(square), .seed = seed});
    state.phase = Phase::playing;
    return state;
}

/// Plays to the end, and returns the count.
MedalCount played_by(const std::string& bot, State& state) {
    bots::BotSeats seats({.players = {bot}});
    MedalCount count;
    while (state.phase == Phase::playing && state.steps < 10'000) {
        take_step(state, seats.turns(state));
        count.note(state);
    }
    return count;
}

/// For the small square's rules, after a change.
template <typename Change>
bool counts_after(Change change, std::optional<Mode> mode = {}) {
    Setup setup{rules_of({mode})};
    change(setup);
    return square_of(setup).has_value();
}

TEST(Squares, EachStartsAtItsFullLengthAndCountsForItself) {
    for (const Square square : all_squares) {
        SCOPED_TRACE(square.index());
        EXPECT_EQ(all_squares.at(square.index()), square);
        EXPECT_EQ(square_of({rules_of(square)}), square);
        EXPECT_EQ(begun(square).snakes.front().length(), 4);
    }
}

TEST(Squares, EveryPresetsSnakeKeepsItsLengthOnEverySquare) {
    for (const Square square : all_squares) {
        for (const Preset& preset : presets) {
            Rules rules = preset.rules;
            rules.board = rules_of(square).board;
            rules.modes = rules_of(square).modes;
            EXPECT_EQ(square_of({rules}), square) << preset.name;
            EXPECT_EQ(initial_state({rules}).snakes.front().length(), rules.length)
                << preset.name << " on " << square.index();
        }
    }
}

TEST(Squares, WhatNewGameOffersCounts) {
    EXPECT_TRUE(counts_after([](auto& setup) { setup.rules.edges = Edges::wrap; }));
    EXPECT_TRUE(counts_after([](auto& setup) { setup.rules.food = 10; }));
    EXPECT_TRUE(counts_after([](auto& setup) { setup.rules.step_ms = 300; }));
    EXPECT_TRUE(counts_after([](auto& setup) { setup.rules.target = 25; }));
    EXPECT_TRUE(counts_after([](auto& setup) {
        setup.rules.step_ms = 1000;
        setup.rules.rising_speed = true;
    }));
}

TEST(Squares, AnEasierRoundOrAnotherBoardDoesNotCount) {
    EXPECT_FALSE(counts_after([](auto& setup) { setup.rules.food = 11; }));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.rules.food = 3; }, Mode::sprint));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.rules.step_ms = 301; }));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.rules.length = 7; }));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.rules.board = {9, 10}; }));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.rules.modes.set(Mode::zen); }, Mode::fog));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.walls = {{0, 0}}; }));
    EXPECT_FALSE(counts_after([](auto& setup) { setup.seats = 2; }));
}

TEST(Squares, LimitsRiseAndStayShortOfAFullBoard) {
    for (const Square square : all_squares) {
        SCOPED_TRACE(square.index());
        const auto [bronze, silver, gold] = limits_of(square).least;
        EXPECT_GE(bronze, 6);
        EXPECT_LT(bronze, silver);
        EXPECT_LT(silver, gold);
        EXPECT_LE(gold, foods_to_fill(rules_of(square)) * 4 / 5);
    }
}

TEST(Squares, TheTableIsReadByModeAndSize) {
    EXPECT_THAT(limits_of({}).least, ElementsAre(16, 30, 65));
    EXPECT_THAT(limits_of({Mode::crates, 1}).least, ElementsAre(10, 20, 60));
    EXPECT_THAT(limits_of({Mode::scraps, 2}).least, ElementsAre(35, 85, 225));
}

TEST(Squares, TheAutopilotShowsThatTheseCrownsCanBeHad) {
    for (const Mode mode : {Mode::bonus, Mode::powerups, Mode::poison, Mode::runaway, Mode::flip,
                            Mode::fog, Mode::zen, Mode::layers, Mode::magnet, Mode::dice,
                            Mode::harvest, Mode::scraps, Mode::mirror}) {
        SCOPED_TRACE(formats::mode_names[mode]);
        State state = begun({mode}, 2);
        const MedalCount count = played_by("autopilot", state);
        EXPECT_TRUE(is_cleared(state));
        EXPECT_TRUE(has_crown({mode}));
        EXPECT_NEAR(count.foods(), foods_to_fill(state.rules), mode == Mode::mirror ? 1 : 0);
    }
}

TEST(Squares, SomeBoardsHaveNoCrown) {
    EXPECT_EQ(best_medal({Mode::sprint}), Medal::gold);
    EXPECT_EQ(best_medal({Mode::echo, 2}), Medal::gold);
    EXPECT_EQ(best_medal({Mode::bridges, 1}), Medal::gold);
    EXPECT_EQ(best_medal({Mode::bridges, 0}), Medal::crown);
    EXPECT_EQ(best_medal({.size = 2}), Medal::crown);
}

TEST(MedalCounting, EveryFoodCountsWhereNoSegmentCanBeLost) {
    for (const Mode mode : all_modes) {
        if (mode != Mode::zen && !shortening_modes.has(mode)) {
            State state = begun({mode});
            const MedalCount count = played_by("easy", state);
            EXPECT_EQ(count.foods(), state.foods_eaten) << formats::mode_names[mode];
        }
    }
}

TEST(MedalCounting, ALostSegmentTakesAFoodButTheMostStays) {
    State state = begun({Mode::poison});
    MedalCount count;
    const auto after = [&](int foods, std::size_t length) {
        state.foods_eaten = foods;
        state.snakes.front().body.resize(length);
        count.note(state);
        return std::pair(count.foods_held(), count.foods());
    };
    EXPECT_EQ(after(0, 1), std::pair(0, 0));
    EXPECT_EQ(after(13, 14), std::pair(10, 10));
    EXPECT_EQ(after(13, 11), std::pair(7, 10));
    EXPECT_EQ(after(17, 15), std::pair(11, 11));
}

TEST(MedalCounting, TheFourthStopEndsItHoweverLongEachLasts) {
    State state = begun({Mode::zen});
    MedalCount count;
    std::vector<bool> ended;
    for (const Direction way :
         {Direction::up, Direction::right, Direction::down, Direction::left}) {
        for (int steps = 0; steps < 20; ++steps) {
            take_step(state, {{way}});
            count.note(state);
        }
        ended.push_back(count.has_ended());
    }
    EXPECT_THAT(ended, ElementsAre(false, false, false, true));

    const int counted = count.foods();
    state.foods_eaten += 10;
    state.snakes.front().growing += 10;
    count.note(state);
    EXPECT_EQ(count.foods(), counted);
}

}  // namespace
}  // namespace snake::career
