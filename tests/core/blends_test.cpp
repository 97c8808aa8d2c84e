// Random blends of all the modes, played by snakes that look for food, on tiny boards too.

#include <algorithm>
#include <iostream>
#include <random>
#include <set>

#include <gmock/gmock.h>

#include "snake/contest.hpp"
#include "snake/queries.hpp"
#include "snake/recording.hpp"
#include "support/invariants.hpp"
#include "support/picture.hpp"
#include "support/random_round.hpp"

namespace snake::test {
namespace {

constexpr int rounds_of_each_size = 60;
constexpr int most_steps = 250;

/// Whether something that is, or leads to, food lies there.
bool is_a_prize(const State& state, Cell cell) {
    return state.grid[cell] == Tile::food ||
           std::ranges::any_of(state.pieces, [cell](const Piece& piece) {
               return piece.cell == cell &&
                      (piece.kind == piece_kinds::key || piece.kind == piece_kinds::crate);
           });
}

/// The first move of a shortest way to a prize, by the rules' own answers. A head may always turn
/// back here, so that a dead end hides nothing.
std::optional<Direction> way_to_a_prize(const State& state, const Snake& snake) {
    std::vector<bool> seen(state.grid.size().area());
    std::vector<std::pair<Cell, std::optional<Direction>>> frontier{{snake.head(), {}}};
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const auto [cell, first] = frontier[next];
        for (const Direction way : directions) {
            const auto side = state.grid.destination(cell, way);
            const Destination to = side ? arrival(state, snake, *side, way) : Destination{};
            if (to.passage == Passage::blocked || seen[state.grid.index(to.cell)]) {
                continue;
            }
            if (is_a_prize(state, to.cell) ||
                (state.rules.modes.has(Mode::mirror) &&
                 is_a_prize(state, half_turned(state.grid.size(), to.cell)))) {
                return first.value_or(way);
            }
            seen[state.grid.index(to.cell)] = true;
            frontier.emplace_back(to.cell, first.value_or(way));
        }
    }
    return std::nullopt;
}

Direction choose_way(const State& state, const Snake& snake, std::mt19937_64& random) {
    const auto wish = random() % 10 == 0 ? std::nullopt : way_to_a_prize(state, snake);
    const Direction side =
        random() % 2 == 0 ? clockwise(snake.heading) : anticlockwise(snake.heading);
    for (const Direction way : {wish.value_or(side), snake.heading, side, opposite(side)}) {
        if ((way == snake.heading || snake.can_turn(way)) &&
            destination(state, snake, way).passage != Passage::blocked) {
            return way;
        }
    }
    return opposite(snake.heading);
}

snake::Setup random_blend(std::mt19937_64& random, int least_side, int most_side) {
    const auto below = [&random](int limit) { return static_cast<int>(random() % limit); };
    const auto side = [&] { return least_side + below(most_side - least_side + 1); };
    for (;;) {
        snake::Setup setup{.rules = {.board = {side(), side()},
                                     .edges = below(2) == 0 ? Edges::wrap : Edges::walls,
                                     .length = 1 + below(4),
                                     .food = below(2) == 0 ? 1 : 1 + below(6),
                                     .mixed_fruit = below(2) == 0,
                                     .modes = random_modes(random, 3 + below(10))},
                           .seed = random(),
                           .seats = below(3) == 0 ? 2 + below(3) : 1};
        if (setup.seats > 1) {
            setup.rules.versus = static_cast<Versus>(below(3));
            setup.rules.bouts = 3;
        }
        for (int walls = below(2) * below(1 + setup.rules.board.area() / 10); walls > 0; --walls) {
            setup.walls.push_back(
                {below(setup.rules.board.width), below(setup.rules.board.height)});
        }
        try {
            initial_state(setup);
            return setup;
        } catch (const SetupError&) {
            continue;
        }
    }
}

/// Cells that a head could crash into, or die for being on.
std::set<Cell> harmful_cells(const State& state) {
    std::set<Cell> cells;
    for (const Piece& piece : state.pieces) {
        const bool is_due = piece.kind == piece_kinds::number && piece.value == number_due(state);
        const bool was_pushed = piece.kind == piece_kinds::crate && piece.direction;
        const bool is_solid = piece.kind.tile != Tile::free &&
                              piece.kind.role != PieceRole::prize &&
                              piece.kind != piece_kinds::die && piece.kind != piece_kinds::basket;
        if ((is_solid && !is_due && !was_pushed) || piece.kind == piece_kinds::gate) {
            cells.insert(piece.cell);
        }
    }
    for (const Item& item : state.items) {
        if (item.kind == ItemKind::poison) {
            cells.insert(item.cell);
        }
    }
    return cells;
}

/// A snake that returns into a race chooses its own place.
std::optional<Cell> harm_by_a_head(const State& before, const State& after) {
    const std::set<Cell> known = harmful_cells(before);
    for (const Cell cell : harmful_cells(after)) {
        const auto is_by = [&](const Snake& snake) {
            const bool has_returned =
                after.contest && snake.since == after.elapsed && !is_between_bouts(after);
            return snake.alive && !has_returned && distance(after.grid, snake.head(), cell) <= 3;
        };
        if (!known.contains(cell) && std::ranges::any_of(after.snakes, is_by)) {
            return cell;
        }
    }
    return std::nullopt;
}

/// The board once all has gone that goes by itself: bodies, echoes, hedges, arrows and lit mines.
State once_clear(State state) {
    for (const Cell cell : state.grid.find_all(Tile::snake)) {
        state.grid[cell] = Tile::free;
    }
    state.echoes.clear();
    std::erase_if(state.pieces, [&state](const Piece& piece) {
        const bool goes = piece.kind == piece_kinds::hedge || piece.kind == piece_kinds::arrow ||
                          (piece.kind == piece_kinds::mine && piece.value);
        if (goes && piece.kind.tile == Tile::piece) {
            state.grid[piece.cell] = Tile::free;
        }
        return goes;
    });
    return state;
}

bool food_can_be_had(const State& state) {
    const State clear = once_clear(state);
    return std::ranges::any_of(clear.snakes, [&clear](const Snake& snake) {
        return snake.alive && way_to_a_prize(clear, snake);
    });
}

std::string describe(const State& state) {
    std::string text = "modes, by number:";
    state.rules.modes.for_each(
        [&text](Mode mode) { text.append(" ").append(std::to_string(static_cast<int>(mode))); });
    text += state.rules.edges == Edges::wrap ? "; the edges wrap\n" : "\n";
    for (const std::string& row : picture_of(state)) {
        text.append(row).append("\n");
    }
    return text;
}

/// Returns how many foods were eaten.
int check_a_round(const snake::Setup& setup, std::mt19937_64& random) {
    const int longest_fast = setup.rules.board.width + setup.rules.board.height + 2;
    Recording recording(setup);
    State state = initial_state(setup);
    state.phase = Phase::playing;
    EXPECT_EQ(harm_by_a_head({}, state), std::nullopt);
    int meals = 0;
    for (int fast = 0; state.phase == Phase::playing && state.steps < most_steps &&
                       !testing::Test::HasFailure();) {
        SCOPED_TRACE(testing::Message() << "step " << state.steps);
        Turns turns;
        for (int seat = 0; seat < setup.seats; ++seat) {
            turns.by_seat[seat] = choose_way(state, state.snakes[seat], random);
        }
        const State before = state;
        recording.append(turns);
        meals += static_cast<int>(step(state, turns).ate.count());
        EXPECT_EQ(broken_step(before, state), std::nullopt);
        EXPECT_EQ(harm_by_a_head(before, state), std::nullopt);
        const bool is_idle = count_servings(state) == 0 || is_between_bouts(state) ||
                             std::ranges::none_of(state.snakes, &Snake::alive);
        fast = is_idle || food_can_be_had(state) ? 0 : fast + 1;
        EXPECT_LE(fast, longest_fast) << "no food can be had";
    }
    EXPECT_TRUE(replay(recording) == state);
    if (testing::Test::HasFailure()) {
        std::cout << describe(state);
    }
    return meals;
}

struct Sides {
    int least = 0;
    int most = 0;
};

class Blends : public testing::TestWithParam<Sides> {};

TEST_P(Blends, KeepEveryInvariantAreFairAndReplayExactly) {
    int meals = 0;
    for (int round = 0; round < rounds_of_each_size && !HasFailure(); ++round) {
        SCOPED_TRACE(testing::Message() << "round " << round);
        std::mt19937_64 random(round);
        const snake::Setup setup = random_blend(random, GetParam().least, GetParam().most);
        meals += check_a_round(setup, random);
    }
    EXPECT_GT(meals, 2 * rounds_of_each_size) << "too few meals to show much";
}

INSTANTIATE_TEST_SUITE_P(OnBoards, Blends, testing::Values(Sides{2, 5}, Sides{5, 9}, Sides{10, 15}),
                         [](const auto& sides) {
                             return "UpTo" + std::to_string(sides.param.most);
                         });

TEST(Returns, NoSnakeComesBackIntoARaceFacingACrash) {
    int returns = 0;
    for (const Mode mode : {Mode::arrows, Mode::echo, Mode::mirror, Mode::mines}) {
        std::mt19937_64 random(1);
        State state = initial_state({.rules = {.board = {20, 20},
                                               .edges = Edges::walls,
                                               .modes = {mode},
                                               .versus = Versus::score_race},
                                     .seats = 4});
        for (state.phase = Phase::playing; state.phase == Phase::playing;) {
            Turns turns;
            for (auto& turn : turns.by_seat) {
                turn = directions[random() % directions.size()];
            }
            const EventList events = take_step(state, turns);
            // A later return may cross the way of an earlier one's twin.
            const auto last = std::ranges::find(events.rbegin(), events.rend(), EventKind::returned,
                                                &Event::kind);
            if (last != events.rend()) {
                const Snake& snake = state.snakes[*last->seat];
                EXPECT_NE(destination(state, snake, snake.heading).passage, Passage::blocked)
                    << state.steps;
                ++returns;
            }
        }
    }
    EXPECT_GT(returns, 100);
}

TEST(Clashes, AreRefusedWithTheirReason) {
    EXPECT_THAT(
        [] {
            initial_state({.rules = {.modes = {Mode::fog, Mode::tally, Mode::dice}}});
        },
        testing::ThrowsMessage<SetupError>(
            "dice and tally cannot be played together: each decides how much food there is"));
}

TEST(Clashes, AreTheOnlyPairsThatCannotBePlayed) {
    std::size_t refused = 0;
    for (const Mode one : all_modes) {
        for (const Mode other : all_modes) {
            try {
                initial_state({.rules = {.modes = {one, other}}});
            } catch (const SetupError&) {
                ++refused;
            }
        }
    }
    EXPECT_EQ(refused, 2 * clashes.size());
}

}  // namespace
}  // namespace snake::test
