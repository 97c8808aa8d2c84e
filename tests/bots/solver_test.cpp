#include "bots/solver/solver.hpp"

#include <map>
#include <optional>
#include <random>
#include <string>

#include <gtest/gtest.h>

#include "bots/solver/packing.hpp"
#include "formats/level/level.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "support/random_round.hpp"

namespace snake::bots {
namespace {

using Verdict = Solution::Verdict;

/// Time is no limit, so that a slow machine gives the same answers.
constexpr SolverLimits unhurried{.time = std::chrono::hours(1)};

State playing(const Setup& setup) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    return state;
}

State level_state(const std::string& text) {
    return playing(
        formats::read_level("snakelevel 2\nedges: walls\n" + text, "a.snakelevel").setup);
}

State after_moves(State state, const std::vector<Direction>& moves) {
    for (const Direction way : moves) {
        take_step(state, {{way}});
    }
    return state;
}

std::optional<int> fewest_steps(const std::string& text) {
    const State start = level_state(text);
    const Solution solution = solve(start, unhurried);
    if (solution.verdict == Verdict::impossible) {
        return std::nullopt;
    }
    EXPECT_EQ(after_moves(start, solution.moves).phase, Phase::won);
    return static_cast<int>(solution.moves.size());
}

State endless_search() {
    return playing({.rules = {.target = 200}});
}

struct PlainSearch {
    std::size_t steps = 0;  ///< No win is shorter.
    bool has_won = false;
};

/// Breadth first, with every press in every state, and nothing left out of a state.
PlainSearch search_plainly(const State& start, std::size_t most_states) {
    std::map<std::uint64_t, State> layer{{0, start}};
    PlainSearch result{1};
    for (std::size_t states = 0; !layer.empty() && states < most_states; ++result.steps) {
        std::map<std::uint64_t, State> next_layer;
        for (const auto& [digest, state] : layer) {
            for (const Direction way : directions) {
                State next = after_moves(state, {way});
                if (next.phase == Phase::won) {
                    return {result.steps, true};
                }
                if (next.phase == Phase::playing) {
                    next_layer.emplace(hash(next), std::move(next));
                }
            }
        }
        states += layer.size();
        layer = std::move(next_layer);
    }
    return result;
}

/// Many cannot be played.
Setup tiny_level(std::mt19937_64& random) {
    using Kind = Placed::Kind;
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    Setup setup{.rules = {.board = {3 + below(3), 2 + below(3)},
                          .edges = below(3) == 0 ? Edges::wrap : Edges::walls,
                          .length = 1 + below(4),
                          .food = below(4) / 3,
                          .goal = static_cast<Goal>(below(5))},
                .seed = random()};
    Rules& rules = setup.rules;
    const auto any_cell = [&] { return Cell{below(rules.board.width), below(rules.board.height)}; };
    rules.target = below(3) == 0 ? 1 + below(3) : 0;
    rules.steps_to_last = rules.goal == Goal::survive ? 5 + below(30) : 0;
    rules.modes = below(5) == 0 ? test::random_modes(random, 15) : Modes{};
    setup.starts = {{any_cell(), directions[below(4)]}};
    for (int left = below(3); left > 0; --left) {
        setup.walls.push_back(any_cell());
    }
    for (int left = below(5) - 2; left > 0; --left) {
        setup.warps.push_back(
            {any_cell(), below(4) == 0 ? std::nullopt : std::optional(any_cell())});
    }
    const auto place = [&](Kind kind, int count, int number = 0) {
        for (; count > 0; --count) {
            const Direction way = kind == Kind::arrow ? directions[below(4)] : Direction::up;
            setup.placed.push_back({kind, any_cell(), number, way});
        }
    };
    for (int left = 1 + below(3); left > 0; --left) {
        place(Kind::food, 1, below(2) * left);
    }
    place(Kind::exit, rules.goal == Goal::exit ? 1 + below(2) : 0);
    place(Kind::room, rules.goal == Goal::fill ? 2 + below(3) : 0);
    for (const Kind kind : {Kind::bridge, Kind::mine, Kind::hunter, Kind::arrow}) {
        place(kind, below(5) == 0 ? 1 + below(2) : 0);
    }
    if (below(3) == 0) {
        place(Kind::key, 1, 1);
        place(Kind::door, 1, 1);
    }
    if (below(2) == 0) {
        place(Kind::crate, 1 + below(2));
        place(Kind::goal, 1);
    }
    return setup;
}

State playable_tiny_level(std::mt19937_64& random) {
    while (true) {
        try {
            return playing(tiny_level(random));
        } catch (const SetupError&) {
            continue;
        }
    }
}

/// Goes straight on if every way is a crash.
Direction any_safe_way(const State& state, std::mt19937_64& random) {
    auto ways = directions;
    std::ranges::rotate(ways, ways.begin() + static_cast<int>(random() % ways.size()));
    const auto safe = std::ranges::find_if(
        ways, [&](Direction way) { return after_moves(state, {way}).phase == Phase::playing; });
    return safe != ways.end() ? *safe : state.snakes.front().heading;
}

TEST(Solver, AgreesWithAPlainSearchOnRandomLevels) {
    constexpr int levels = 400;
    int wins = 0;
    int dead_ends = 0;
    for (int seed = 0; seed < levels; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937_64 random(seed);
        State start = playable_tiny_level(random);
        for (int left = seed % 4; left > 0; --left) {
            take_step(start, {{any_safe_way(start, random)}});
        }
        if (has_ended(start.phase)) {
            continue;
        }
        const PlainSearch plain = search_plainly(start, 400);
        const Solution solution =
            solve(start, {unhurried.time, plain.has_won ? unhurried.bytes : 100'000});
        if (solution.verdict == Verdict::solved) {
            EXPECT_EQ(after_moves(start, solution.moves).phase, Phase::won);
            EXPECT_GE(solution.moves.size(), plain.steps);
        }
        if (plain.has_won) {
            EXPECT_EQ(solution.moves.size(), plain.steps);
        }
        wins += plain.has_won ? 1 : 0;
        dead_ends += solution.verdict == Verdict::impossible ? 1 : 0;
    }
    EXPECT_GT(wins, levels / 3);
    EXPECT_GT(dead_ends, levels / 20);
}

TEST(Solver, AnUnpackedStateGoesOnAsThePackedOneWouldInEveryMode) {
    for (const Mode mode : all_modes) {
        SCOPED_TRACE(mode_spellings[static_cast<std::size_t>(mode)]);
        std::mt19937_64 random(static_cast<unsigned>(mode));
        const State start = playing({.rules = {.board = {10, 9}, .food = 8, .modes = {mode}}});
        Packing packing(start);
        for (State state = start; state.phase == Phase::playing && state.steps < 120;) {
            State copy = start;
            packing.unpack(std::string(packing.pack(state)), copy);
            const Direction way = any_safe_way(state, random);
            take_step(state, {{way}});
            take_step(copy, {{way}});
            copy.snakes.front().score = state.snakes.front().score;
            copy.snakes.front().eaten = state.snakes.front().eaten;
            copy.walls_changed_at = state.walls_changed_at;
            ASSERT_EQ(copy, state) << "at step " << state.steps;
        }
    }
}

TEST(Solver, TakesEveryKindOfShortCut) {
    EXPECT_EQ(fewest_steps("map:\n..>.....@\n#########\n"), 6);
    EXPECT_EQ(fewest_steps("map:\n..>~~~~.@\n#########\n"), 2);
    EXPECT_EQ(fewest_steps("map:\n..>A...A@\n#########\n"), 1);
    EXPECT_EQ(fewest_steps("map:\n..>()...@\n#########\n"), 6);
}

TEST(Solver, ProvesThatASnakeWhichCanCircleForEverCannotWin) {
    EXPECT_EQ(fewest_steps("map:\n..>.#\n....@\n....#\n#@###\n"), std::nullopt);
}

TEST(Solver, GivesUpACrateThatTheGoalDoesNotNeed) {
    EXPECT_EQ(fewest_steps("target: 1\nmap:\n..>%.\n+##.@\n"), 3);
}

TEST(Solver, PushesACrateOutOfACornerThroughAWarp) {
    EXPECT_EQ(fewest_steps("length: 1\nwarp: 1,1 > 2,0\nmap:\n>%.\n#*+\n#..\n"), 3);
}

TEST(Solver, EatsToShortenAWait) {
    EXPECT_EQ(fewest_steps("goal: survive\nsteps: 25\nmap:\n..>..\n....@\n"), 15);
}

TEST(Solver, AnswersFromAnyPhase) {
    State state = level_state("map:\n..>.@\n#####\n");
    state.phase = Phase::paused;
    EXPECT_EQ(solve(state).moves, std::vector(2, Direction::right));
    state.phase = Phase::playing;
    EXPECT_EQ(solve(after_moves(state, {Direction::up})).verdict, Verdict::impossible);
    const Solution won = solve(after_moves(state, {Direction::right, Direction::right}));
    EXPECT_EQ(won.verdict, Verdict::solved);
    EXPECT_TRUE(won.moves.empty());
}

TEST(Solver, KeepsToItsLimits) {
    EXPECT_EQ(solve(endless_search(), {.time = {}}).verdict, Verdict::out_of_time);
    const Solution full = solve(endless_search(), {unhurried.time, 500'000});
    EXPECT_EQ(full.verdict, Verdict::out_of_memory);
    EXPECT_GT(full.positions, 1000U);
    EXPECT_LT(full.positions, 10'000U);
}

TEST(Solver, StopsWhenItIsToldTo) {
    int asked = 0;
    const auto stop_at_the_third = [&asked](double /*share*/) {
        if (++asked == 3) {
            throw std::range_error("cancelled");
        }
    };
    EXPECT_THROW(solve(endless_search(), unhurried, stop_at_the_third), std::range_error);
    EXPECT_EQ(asked, 3);
}

TEST(Solver, RefusesARival) {
    EXPECT_THROW(solve(playing({.seats = 2})), SetupError);
}

}  // namespace
}  // namespace snake::bots
