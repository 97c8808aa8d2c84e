// Whole rounds: invariants, replays and hashes.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "snake/random.hpp"
#include "snake/round.hpp"
#include "support/invariants.hpp"
#include "support/picture.hpp"
#include "support/random_round.hpp"

namespace snake::test {
namespace {

/// Heads for the oldest food and avoids what is straight ahead, so that rounds last and grow.
Direction greedy_direction(const State& state, const Snake& snake) {
    const auto cost = [&](Direction direction) {
        const auto next = state.grid.destination(snake.head(), direction);
        if (!next || state.grid[*next] == Tile::snake || state.grid[*next] == Tile::wall) {
            return state.grid.size().area();
        }
        Cell goal = state.food.empty() ? *next : state.food.front().cell;
        goal = state.items.empty() || state.steps % 64 < 32 ? goal : state.items.back().cell;
        return std::abs(goal.x - next->x) + std::abs(goal.y - next->y);
    };
    const std::array ways{snake.heading, clockwise(snake.heading), anticlockwise(snake.heading)};
    return *std::ranges::min_element(ways, {}, cost);
}

/// Plays greedily, with one press in `recklessness` made at random.
Round played_round(const Setup& setup, int steps, int recklessness) {
    Round round(setup);
    round.play();
    Random random(setup.seed);
    while (round.state().phase == Phase::playing && round.state().steps < steps) {
        for (int seat = 0; const Snake& snake : round.state().snakes) {
            const bool slips = random.below(recklessness) == 0;
            round.press(seat++, slips ? directions[random.below(directions.size())]
                                      : greedy_direction(round.state(), snake));
        }
        round.advance(random.below(4) == 0);
    }
    return round;
}

int any_of(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

/// A round on a small board, where snakes, walls and food get in each other's way.
Round any_round(bool plain = false) {
    const BoardSize board{any_of(2, 12), any_of(2, 12)};
    Setup setup{.rules = {.board = board,
                          .edges = any_of(0, 1) == 0 ? Edges::wrap : Edges::walls,
                          .length = any_of(1, std::min(board.width, 4)),
                          .heading = directions[any_of(0, 3)],
                          .rising_speed = any_of(0, 1) == 0,
                          .food = any_of(1, 12),
                          .mixed_fruit = any_of(0, 1) == 0},
                .seed = static_cast<std::uint64_t>(any_of(0, 1'000'000)),
                .seats = any_of(1, std::min(board.height, max_seats))};
    for (int walls = any_of(0, board.area() / 6); walls > 0; --walls) {
        setup.walls.push_back({any_of(0, board.width - 1), any_of(0, board.height - 1)});
    }
    if (!plain) {
        std::mt19937_64 random(setup.seed);
        setup.rules.modes = random_modes(random, any_of(3, 15));
        const auto any_cell = [&] {
            return Cell{any_of(0, board.width - 1), any_of(0, board.height - 1)};
        };
        for (int warps = any_of(-2, 3); warps > 0; --warps) {
            setup.warps.push_back(
                {any_cell(), any_of(0, 3) == 0 ? std::nullopt : std::optional(any_cell())});
        }
    }
    try {
        return played_round(setup, 150, any_of(1, 30));
    } catch (const SetupError&) {
        RC_DISCARD("the setup is refused");
    }
}

State first_state(const Recording& recording) {
    State state = initial_state(recording.setup());
    state.phase = Phase::playing;
    return state;
}

/// How many open cells can be reached from `from`, were no snake in the way.
std::size_t reach(const Grid& grid, Cell from) {
    std::set<Cell> seen{from};
    for (std::vector frontier{from}; !frontier.empty();) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Direction direction : directions) {
            const auto next = grid.destination(cell, direction);
            if (next && is_open(grid[*next]) && seen.insert(*next).second) {
                frontier.push_back(*next);
            }
        }
    }
    return seen.size();
}

void check_bricks(const State& before, const State& after) {
    for (const Snake& snake : after.snakes) {
        if (snake.alive && after.open_cells != before.open_cells) {
            RC_ASSERT(reach(after.grid, snake.head()) + 1 >= reach(before.grid, snake.head()));
            const auto ahead = after.grid.destination(snake.head(), snake.heading);
            const bool walled_in =
                ahead && after.grid[*ahead] == Tile::wall && before.grid[*ahead] != Tile::wall;
            RC_ASSERT(!walled_in);
        }
    }
}

TEST(RandomPlay, KeepsEveryInvariant) {
    EXPECT_TRUE(rc::check([] {
        const Recording recording = any_round().recording();
        for (State state = first_state(recording); state.steps < recording.steps();) {
            const State before = state;
            const Events events = step(state, recording.turns_at(state.steps));
            const std::string fault = broken_step(before, state).value_or("none");
            RC_ASSERT(fault == "none");
            RC_ASSERT(events.died.none() || !state.rules.modes.has(Mode::zen));
            check_bricks(before, state);
        }
    }));
}

TEST(RandomPlay, WithoutModesScoresTenForEachSegment) {
    EXPECT_TRUE(rc::check([] {
        const Round round = any_round(true);
        const int first_length = initial_state(round.recording().setup()).snakes.front().length();
        for (const Snake& snake : round.state().snakes) {
            RC_ASSERT(snake.score == 10 * (snake.length() - first_length));
        }
    }));
}

TEST(RandomPlay, ResumesFromAnyStepAsIfNeverSaved) {
    EXPECT_TRUE(rc::check([] {
        const Round round = any_round();
        const Recording& whole = round.recording();
        Round resumed(whole.first(any_of(0, static_cast<int>(whole.steps()))));
        resumed.play();
        State state = resumed.state();
        while (state.steps < whole.steps()) {
            step(state, whole.turns_at(state.steps));
        }
        RC_ASSERT(hash(state) == hash(round.state()));
    }));
}

TEST(RandomPlay, ReplaysExactly) {
    EXPECT_TRUE(rc::check([] {
        const Round round = any_round();
        RC_ASSERT(replay(round.recording()) == round.state());
    }));
}

TEST(RandomPlay, DoesNotDependOnTheOrderOfTheSeats) {
    EXPECT_TRUE(rc::check([] {
        const Round round = any_round();
        const Recording& recording = round.recording();
        const int last = recording.setup().seats - 1;
        const int one = any_of(0, last);
        const int other = any_of(0, last);
        State state = first_state(recording);
        std::swap(state.snakes[one], state.snakes[other]);
        while (state.phase == Phase::playing && state.steps < recording.steps()) {
            Turns turns = recording.turns_at(state.steps);
            std::swap(turns.by_seat[one], turns.by_seat[other]);
            step(state, turns);
        }
        std::swap(state.snakes[one], state.snakes[other]);
        if (!state.echoes.empty()) {
            std::swap(state.echoes[one], state.echoes[other]);
        }
        RC_ASSERT(state == round.state());
    }));
}

// If these change, old recordings no longer replay. tests/pinned has many more.
TEST(Hash, RecordedRoundsReplayToPinnedValues) {
    const std::vector<std::pair<snake::Setup, std::uint64_t>> pinned{
        {{*find_preset("classic"), 1}, 0xfee5a16ce674a5e6},
        {{*find_preset("walled"), 2}, 0xd35636317b6fb307},
        {{*find_preset("orchard"), 3}, 0x4144f7e675a2fb40},
        {{*find_preset("pocket"), 4}, 0xe6473ed914330e36},
        {{*find_preset("endless"), 5}, 0x95d5d89e1eb19b33},
        {{*find_preset("garden"), 6}, 0x360ef3645b6cf940},
        {{{.rising_speed = true, .food = 20}, 7, 8, {{0, 0}, {17, 12}}}, 0xd93c38f27cde6635},
    };
    for (const auto& [setup, expected] : pinned) {
        const State state = replay(played_round(setup, 600, 50).recording());
        EXPECT_GT(state.foods_eaten, 3) << "too short a round to pin much";
        EXPECT_EQ(hash(state), expected) << "seed " << setup.seed;
    }
}

TEST(Hash, RoundsWithModesReplayToPinnedValues) {
    const std::vector<std::pair<Modes, std::uint64_t>> pinned{
        {{Mode::bonus, Mode::powerups, Mode::bricks}, 8650497783219975683U},
        {{Mode::portals, Mode::poison, Mode::fog}, 1382444413465457157U},
        {{Mode::runaway, Mode::flip, Mode::zen, Mode::sprint}, 12632088606816698846U},
    };
    for (const auto& [modes, expected] : pinned) {
        const snake::Setup setup{
            .rules = {.modes = modes}, .seed = 8, .warps = {{{1, 1}}, {{9, 9}, Cell{20, 3}}}};
        const State state = replay(played_round(setup, 600, 50).recording());
        EXPECT_GT(state.foods_eaten, 5) << "too short a round to pin much";
        EXPECT_EQ(hash(state), expected);
    }
}

using Change = void (*)(State&);

State changed(Change change) {
    State state = state_from({">>A.*",  //
                              "....#"});
    change(state);
    return state;
}

TEST(Hash, SeesEveryPartOfTheState) {
    const std::vector<Change> changes{
        [](State&) {},
        [](State& state) { ++state.rules.step_ms; },
        [](State& state) { state.phase = Phase::paused; },
        [](State& state) { ++state.steps; },
        [](State& state) { ++state.elapsed; },
        [](State& state) { state.grid[Cell()] = Tile::wall; },
        [](State& state) { ++state.open_cells; },
        [](State& state) { ++state.snakes[0].body[2].cell.y; },
        [](State& state) { state.snakes[0].body[2].entered = Direction::up; },
        [](State& state) { state.snakes[0].heading = Direction::up; },
        [](State& state) { state.snakes[0].alive = false; },
        [](State& state) { ++state.snakes[0].score; },
        [](State& state) { ++state.snakes[0].eaten[2]; },
        [](State& state) { --state.food[0].cell.x; },
        [](State& state) { state.food[0].fruit = Fruit::banana; },
        [](State& state) { ++state.foods_eaten; },
        [](State& state) { ++state.seed; },
        [](State& state) { ++state.foods_placed; },
    };
    std::set<std::uint64_t> hashes;
    for (const Change change : changes) {
        EXPECT_TRUE(hashes.insert(hash(changed(change))).second) << "change " << hashes.size();
    }
}

TEST(Hash, SeesWhatModesLevelsAndMatchesAdd) {
    State rich = initial_state({.rules = {.modes = {Mode::bonus}, .versus = Versus::last_alive},
                                .seats = 2,
                                .warps = {{{1, 1}, Cell{2, 2}}}});
    rich.items = {{{3, 3}, ItemKind::bonus, 9, 5}};
    rich.pieces = {{{"key"}, {4, 4}}};
    rich.rules.modes.set(Mode::layers);
    rich.echoes = {{{Segment{}}, {Segment{}}}};
    const std::vector<Change> changes{
        [](State&) {},
        [](State& state) { state.rules.modes = {Mode::zen}; },
        [](State& state) { ++state.rules.target; },
        [](State& state) { state.rules.versus = Versus::score_race; },
        [](State& state) { ++state.rules.bouts; },
        [](State& state) { ++state.rules.seconds; },
        [](State& state) {
            state.grid.set_warps({{{1, 1}}});
        },
        [](State& state) { ++state.walls_changed_at; },
        [](State& state) { state.crossings.emplace_back(); },
        [](State& state) { state.food[0].running = Direction::up; },
        [](State& state) { state.food[0].running = Direction::left; },
        [](State& state) { state.items.clear(); },
        [](State& state) { ++state.items[0].cell.x; },
        [](State& state) { ++state.items[0].cell.y; },
        [](State& state) { state.items[0].kind = ItemKind::poison; },
        [](State& state) { ++state.items[0].lifetime; },
        [](State& state) { ++state.items[0].steps_left; },
        [](State& state) { ++state.snakes[1].power_left[0]; },
        [](State& state) { ++state.snakes[1].power_left[1]; },
        [](State& state) { ++state.snakes[1].power_left[2]; },
        [](State& state) { state.snakes[1].gait = Gait::stopped; },
        [](State& state) { ++state.snakes[1].wins; },
        [](State& state) { ++state.snakes[1].since; },
        [](State& state) { state.contest.reset(); },
        [](State& state) { state.contest->stage = Contest::Stage::countdown; },
        [](State& state) { ++state.contest->stage_ends; },
        [](State& state) { ++state.contest->bout; },
        [](State& state) { ++state.contest->draws; },
        [](State& state) { ++state.contest->fight_steps; },
        [](State& state) { state.contest->hardening.emplace_back(); },
        [](State& state) { state.pieces.clear(); },
        [](State& state) { state.pieces[0].kind.name = "lock"; },
        [](State& state) { ++state.pieces[0].cell.x; },
        [](State& state) { ++state.pieces[0].cell.y; },
        [](State& state) { state.pieces[0].direction = Direction::up; },
        [](State& state) { state.pieces[0].direction = Direction::left; },
        [](State& state) { state.pieces[0].sides = 1; },
        [](State& state) { state.pieces[0].value = 0; },
        [](State& state) { state.pieces[0].value = 1; },
        [](State& state) { state.pieces[0].link = Cell(); },
        [](State& state) { ++state.snakes[1].growing; },
        [](State& state) { ++state.snakes[1].cuts; },
        [](State& state) { state.snakes[1].body[1].faint = true; },
        [](State& state) { ++state.echoes[0].track[0].cell.x; },
        [](State& state) { ++state.echoes[0].body[0].cell.x; },
        [](State& state) { state.echoes[0].body[0].faint = true; },
    };
    std::set<std::uint64_t> hashes;
    for (const Change change : changes) {
        State state = rich;
        change(state);
        EXPECT_TRUE(hashes.insert(hash(state)).second) << "change " << hashes.size();
    }
}

TEST(BrokenInvariant, TellsAWarpFromAGap) {
    State state = state_from({">A.....",  //
                              "......."});
    state.grid.set_warps({{{2, 0}, Cell{4, 1}}});
    --state.open_cells;
    step(state);
    EXPECT_EQ(broken_invariant(state), std::nullopt);
    state.grid.set_warps({{{2, 0}, Cell{5, 1}}});
    EXPECT_EQ(broken_invariant(state), "a body is empty or has a gap");
}

TEST(BrokenStep, TellsAPortalFromAGap) {
    State before = state_from({">A*..*.",  //
                               "*.....*"});
    before.rules.modes = {Mode::portals};
    State after = before;
    step(after);
    EXPECT_EQ(broken_step(before, after), std::nullopt);
    std::swap(before.food[1], before.food[2]);
    EXPECT_EQ(broken_step(before, after), "a body has left its track");
    after.snakes[0].eaten = {};
    EXPECT_EQ(broken_invariant(after), "a body is empty or has a gap");
}

TEST(BrokenInvariant, NamesEachKindOfDamage) {
    const std::string gap = "a body is empty or has a gap";
    const std::string misplaced = "a snake or a food lies off the board or on a taken cell";
    const std::string grid = "the grid disagrees with the snakes and the food";
    const std::vector<std::pair<Change, std::string>> cases{
        {[](State&) {}, "sound"},
        {[](State& state) { state.snakes[0].body.clear(); }, gap},
        {[](State& state) { ++state.snakes[0].body[1].cell.y; }, gap},
        {[](State& state) { state.snakes.push_back(state.snakes[0]); }, misplaced},
        {[](State& state) { state.food[0].cell = state.snakes[0].head(); }, misplaced},
        {[](State& state) { ++state.food[0].cell.x; }, misplaced},
        {[](State& state) { ++state.food[0].cell.y; }, misplaced},
        {[](State& state) { state.snakes[0].body.pop_back(); }, grid},
        {[](State& state) { state.food.clear(); }, grid},
        {[](State& state) { ++state.open_cells; }, "the count of open cells is wrong"},
        {[](State& state) { state.phase = Phase::over; }, "the phase disagrees with who is alive"},
        {[](State& state) { state.rules.food = 2; }, "food is missing although a cell is free"},
    };
    for (const auto& [change, fault] : cases) {
        EXPECT_EQ(broken_invariant(changed(change)).value_or("sound"), fault);
    }
}

}  // namespace
}  // namespace snake::test
