#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "bots/limited_sight.hpp"
#include "snake/random.hpp"
#include "snake/step.hpp"

namespace snake::bots {
namespace {

State foggy(Rules rules, int seats = 1) {
    rules.modes.set(Mode::fog);
    State state = initial_state({.rules = rules, .seed = 3, .seats = seats});
    state.phase = Phase::playing;
    return state;
}

State with_the_unseen_moved(State state, Random& random) {
    const auto relocate = [&](Cell& cell) {
        const Cell other = state.grid.cell_at(random.below(state.grid.size().area()));
        if (!is_lit(state, cell) && !is_lit(state, other) && state.grid[other] == Tile::free &&
            state.grid[cell] != Tile::snake) {
            std::swap(state.grid[cell], state.grid[other]);
            cell = other;
        }
    };
    for (Food& food : state.food) {
        const Cell was = food.cell;
        relocate(food.cell);
        for (Piece& badge : state.pieces) {
            badge.cell =
                badge.cell == was && badge.kind.tile == Tile::food ? food.cell : badge.cell;
        }
    }
    for (Piece& piece : state.pieces) {
        if (piece.kind.tile == Tile::piece) {
            relocate(piece.cell);
        }
    }
    for (Item& item : state.items) {
        relocate(item.cell);
    }
    return state;
}

TEST(LimitedSight, ReachesFiveCellsRoundEachLivingHead) {
    State state = foggy({.board = {20, 20}, .edges = Edges::walls, .length = 1}, 2);
    state.snakes[0].body = {{{0, 0}}};
    state.snakes[1].body = {{{12, 12}}};
    EXPECT_TRUE(is_lit(state, {5, 0}));
    EXPECT_TRUE(is_lit(state, {3, 4}));
    EXPECT_FALSE(is_lit(state, {5, 1}));
    EXPECT_FALSE(is_lit(state, {19, 0}));
    EXPECT_TRUE(is_lit(state, {12, 17}));

    state.snakes[1].alive = false;
    state.grid = Grid({20, 20}, Edges::wrap);
    EXPECT_FALSE(is_lit(state, {12, 17}));
    EXPECT_TRUE(is_lit(state, {17, 16}));
}

TEST(LimitedSight, DoesNotPairPortalsWhosePartnersAreHidden) {
    State state = foggy({.board = {20, 20}, .modes = {Mode::portals}});
    const Food lit{{11, 11}};
    const Food also_lit{{12, 12}};
    state.food = {lit, {{0, 0}}, {{1, 1}}, also_lit};
    EXPECT_THAT(as_seen(state).food, testing::ElementsAre(lit, lit, also_lit, also_lit));
    state.food = {lit, also_lit};
    EXPECT_EQ(as_seen(state).food, state.food);
}

/// The snake is first carried straight on, away from food that it has seen, until that is dark.
std::int64_t steps_to_find_food_again(BotKind kind) {
    State state = initial_state({.rules = {.board = {40, 40}, .length = 1, .modes = {Mode::fog}},
                                 .walls = {{0, 0}},
                                 .starts = {{{20, 20}, Direction::right}}});
    state.phase = Phase::playing;
    const Cell behind{17, 20};
    std::swap(state.grid[state.food[0].cell], state.grid[behind]);
    state.food[0].cell = behind;
    const auto bot = make_bot(kind);
    while (state.foods_eaten == 0 && state.steps < 100) {
        const Direction way = bot->steer(state, 0);
        step(state, {{state.steps < 8 ? Direction::right : way}});
    }
    return state.steps;
}

TEST(LimitedSight, OnlyTheAutopilotRemembersFoodEvenAmongWalls) {
    EXPECT_LT(steps_to_find_food_again(BotKind::autopilot), 40);
    EXPECT_GT(steps_to_find_food_again(BotKind::normal), 40);
}

class BotInFog : public testing::TestWithParam<BotKind> {};

INSTANTIATE_TEST_SUITE_P(, BotInFog,
                         testing::Values(BotKind::easy, BotKind::normal, BotKind::hard,
                                         BotKind::autopilot));

TEST_P(BotInFog, MovesAlikeWhereverTheUnseenLies) {
    Random random(1);
    int differing = 0;
    for (const Modes modes :
         {Modes{}, Modes{Mode::portals}, Modes{Mode::bonus, Mode::poison, Mode::powerups},
          Modes{Mode::keys, Mode::mines, Mode::hunter}, Modes{Mode::crates, Mode::bridges},
          Modes{Mode::tally, Mode::shields, Mode::statues}}) {
        State state = foggy({.board = {24, 18}, .food = 2, .modes = modes});
        const auto bot = make_bot(GetParam());
        const auto double_of_bot = make_bot(GetParam());
        while (state.steps < 200 && state.phase == Phase::playing) {
            const State other = with_the_unseen_moved(state, random);
            differing += other != state ? 1 : 0;
            const Direction way = bot->steer(state, 0);
            ASSERT_EQ(double_of_bot->steer(other, 0), way) << "step " << state.steps;
            step(state, {{way}});
        }
    }
    EXPECT_GT(differing, 100);
}

TEST_P(BotInFog, FindsFoodInEveryCorner) {
    for (const Cell corner : {Cell{0, 0}, Cell{29, 0}, Cell{0, 29}, Cell{29, 29}}) {
        State state = foggy({.board = {30, 30}, .edges = Edges::walls});
        std::swap(state.grid[state.food[0].cell], state.grid[corner]);
        state.food[0].cell = corner;
        const auto bot = make_bot(GetParam());
        while (state.foods_eaten == 0 && state.steps < 600 && state.phase == Phase::playing) {
            step(state, {{bot->steer(state, 0)}});
        }
        EXPECT_EQ(state.foods_eaten, 1) << corner.x << "," << corner.y;
    }
}

}  // namespace
}  // namespace snake::bots
