#include "match/playhead.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "bots/bot_seats.hpp"
#include "match/round_runner.hpp"
#include "snake/queries.hpp"
#include "snake/round.hpp"
#include "support/random_round.hpp"

namespace snake::match {
namespace {

using namespace std::chrono_literals;

Recording straight_on(const Setup& setup, int steps) {
    Recording recording(setup);
    while (recording.steps() < steps) {
        recording.append({});
    }
    return recording;
}

std::vector<State> every_state(const Recording& recording) {
    std::vector<State> states{replay(recording.first(0))};
    while (std::ssize(states) <= recording.steps()) {
        State next = states.back();
        step(next, recording.turns_at(next.steps));
        states.push_back(std::move(next));
    }
    return states;
}

/// Far and near, by time and by step, either way and past both ends. Returns the step it must show.
std::int64_t move_at_random(Playhead& playhead, const std::vector<State>& states,
                            std::mt19937_64& random) {
    const auto within = [&random](std::int64_t reach) {
        return static_cast<std::int64_t>(random() % (2 * reach + 1)) - reach;
    };
    const bool far_off = random() % 4 == 0;
    if (random() % 2 == 0) {
        const std::int64_t step =
            playhead.state().steps + within(far_off ? std::ssize(states) : 20);
        playhead.seek_step(step);
        return std::clamp<std::int64_t>(step, 0, states.back().steps);
    }
    const Duration time =
        playhead.position() + Duration(within(far_off ? states.back().elapsed.count() : 900'000));
    playhead.seek(time);
    const auto after = std::ranges::upper_bound(states, time, {}, &State::elapsed);
    return std::max<std::int64_t>(after - states.begin() - 1, 0);
}

TEST(Playhead, ShowsWhatPlainSteppingGivesAfterAnyMoves) {
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937_64 random(seed);
        const Recording recording = test::random_round(test::random_setup(random), 1500, random);
        const std::vector<State> states = every_state(recording);
        Playhead playhead(recording);
        ASSERT_EQ(playhead.last_state(), states.back());
        for (int move = 0; move < 200; ++move) {
            const std::int64_t step = move_at_random(playhead, states, random);
            ASSERT_EQ(playhead.state(), states[step]);
            ASSERT_EQ(playhead.previous(), states[std::max<std::int64_t>(step - 1, 0)]);
        }
    }
}

TEST(Playhead, RunsBackThroughEveryStepAndKnowsEachMeal) {
    std::mt19937_64 random(1);
    const Recording recording =
        test::random_round({.rules = {.rising_speed = true, .food = 5}}, 1200, random);
    const std::vector<State> states = every_state(recording);
    Playhead playhead(recording);
    std::vector<Duration> meals;
    for (std::int64_t step = recording.steps(); step > 0; --step) {
        playhead.seek(states[step].elapsed);
        ASSERT_EQ(playhead.state(), states[step]);
        ASSERT_EQ(playhead.previous(), states[step - 1]);
        ASSERT_EQ(playhead.progress(), 0);
        if (states[step].foods_eaten > states[step - 1].foods_eaten) {
            meals.insert(meals.begin(), states[step].elapsed);
        }
    }
    EXPECT_FALSE(meals.empty());
    EXPECT_TRUE(std::ranges::equal(playhead.meals(), meals));
}

TEST(Playhead, StaysExactWhenItsKeyframesAreThinnedOut) {
    const Recording recording = straight_on({.rules = {.board = {256, 256}}}, 270'000);
    Playhead playhead(recording);
    for (const int step : {269'999, 513, 131'072}) {
        playhead.seek_step(step);
        EXPECT_EQ(playhead.state(), replay(recording.first(step)));
    }
}

TEST(Playhead, ShowsWhatTheLiveRoundShowedAtTheSamePosition) {
    RoundRunner match(Round({.rules = {.rising_speed = true, .food = 300}}), [](auto&, auto&) {});
    struct Frame {
        Duration position;
        std::int64_t step;
        float progress;
    };
    std::vector<Frame> frames;
    match.play({});
    for (Time now; match.state().steps < 25; now += 17ms) {
        match.set_boost(match.state().steps >= 10);
        match.update(now);
        // Boost is recorded for whole steps, so the glide in which it began is left out.
        if (match.state().steps != 10 && match.state().steps != 25) {
            frames.push_back({match.position(), match.state().steps, match.progress()});
        }
    }
    ASSERT_LT(step_ms(match.state()), speed_level_ms[0]);

    Playhead playhead(match.round().recording());
    for (const Frame& frame : frames) {
        playhead.seek(frame.position);
        ASSERT_EQ(playhead.state().steps, frame.step);
        ASSERT_NEAR(playhead.progress(), frame.progress, 0.001);
    }
}

TEST(Playhead, AStepIsSoughtAtTheEndOfItsGlide) {
    Playhead playhead(straight_on({}, 9));
    playhead.seek_step(4);
    EXPECT_EQ(playhead.position(), 500ms - 1us);
    EXPECT_NEAR(playhead.progress(), 1, 0.001);
}

TEST(Playhead, ComesToRestAfterTheEnd) {
    Playhead crashed(straight_on({.rules = {.edges = Edges::walls}}, 100));
    crashed.seek(1699ms);
    EXPECT_EQ(crashed.since_end(), 0s);
    crashed.seek(5s);
    EXPECT_EQ(crashed.state().steps, 17);
    EXPECT_EQ(crashed.since_end(), 3300ms);
    EXPECT_EQ(crashed.progress(), 1);

    Playhead unplayed(straight_on({}, 0));
    unplayed.seek(Duration::max());
    EXPECT_EQ(unplayed.state(), unplayed.previous());
    EXPECT_EQ(unplayed.since_end(), 0s);
}

TEST(Playhead, NeverOvershootsWhereStepsGrowLongerAgain) {
    Round round(snake::Setup{.rules = {.board = {12, 12},
                                       .rising_speed = true,
                                       .food = 30,
                                       .modes = {Mode::powerups},
                                       .versus = Versus::last_alive,
                                       .bouts = 4},
                             .seats = 2});
    round.play();
    bots::BotSeats seats({.seats = 2, .players = {"easy", "normal"}});
    while (round.state().phase == Phase::playing) {
        const Turns turns = seats.turns(round.state());
        for (const int seat : {0, 1}) {
            round.press(seat, turns.by_seat[seat].value_or(round.state().snakes[seat].heading));
        }
        round.advance();
    }
    Playhead playhead(round.recording());
    for (Duration time = round.state().elapsed; time.count() > 0;
         time -= std::chrono::milliseconds(370)) {
        playhead.seek(time);
        ASSERT_LE(playhead.state().elapsed, time);
    }
}

}  // namespace
}  // namespace snake::match
