// Small rules of the test's own, which use the hooks and pieces in ways that no mode does.

#include <gmock/gmock.h>

#include "core/board.hpp"
#include "core/mode_rule.hpp"
#include "snake/turn_based_round.hpp"
#include "support/invariants.hpp"
#include "support/picture.hpp"

namespace snake::test {
namespace {

using testing::Contains;
using testing::IsEmpty;

const ModeRule*& rule_under_test() {
    static const ModeRule* rule = nullptr;
    return rule;
}

template <typename Rule>
Modes modes_for() {
    static constexpr Rule rule;
    rule_under_test() = &rule;
    return {Mode::fog};
}

template <typename Rule>
State played_by(const Picture& picture, const std::vector<Piece>& pieces) {
    State state = state_from(picture);
    state.rules.modes = modes_for<Rule>();
    EventList events;
    for (const Piece& piece : pieces) {
        place_piece(state, piece, events);
    }
    return state;
}

constexpr PieceKind arrow_mark{"arrow", Tile::free};

class OneWay final : public ModeRule {
    void start(State& state) const override {
        EventList events;
        place_piece(state, {arrow_mark, {1, 1}, Direction::down}, events);
    }

    void steer(const State& state, Turns& turns) const override {
        if (const Piece* arrow = find_piece(state, arrow_mark, state.snakes[0].head())) {
            turns.by_seat[0] = arrow->direction;
        }
    }
};

TEST(Hooks, ATurnBasedRoundOffersOnlyTheMoveThatAModeForces) {
    TurnBasedRound round({.rules = {.length = 1, .modes = modes_for<OneWay>()},
                          .starts = {{{0, 1}, Direction::right}}});
    round.move(Direction::right);
    for (const Direction way : directions) {
        EXPECT_EQ(round.can_move(way), way == Direction::down);
    }
}

constexpr PieceKind key_piece{"key"};
constexpr PieceKind door_piece{"door", Tile::wall};
constexpr PieceKind rock_piece{"rock"};

/// Won by standing where a door was.
class Escape final : public ModeRule {
    int food_wanted(const State& state, int plain) const override {
        return state.steps == 0 ? plain : 0;
    }

    void check_entry(const State& state, const Snake& /*snake*/, Direction /*way*/,
                     Destination& to) const override {
        if (find_piece(state, key_piece, to.cell) != nullptr) {
            to.passage = Passage::open;
        }
    }

    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.piece && move.piece->link) {
                remove_piece(state, door_piece, *move.piece->link);
                move.snake->score += 5;
            }
        }
    }

    Phase outcome(const State& state, Phase plain) const override {
        return state.snakes[0].head() == Cell{2, 0} ? Phase::won : plain;
    }
};

TEST(Hooks, AKeyOpensItsDoorAndTheModeDecidesTheWin) {
    State state = played_by<Escape>(
        {"A...", "...."},
        {{.kind = key_piece, .cell = {1, 0}, .link = Cell{2, 0}}, {door_piece, {2, 0}}});
    EXPECT_EQ(picture_of(state), (Picture{"A@#.", "...."}));
    EXPECT_EQ(count_free_cells(state), 5);
    EXPECT_THAT(take_step(state), Contains(Event{EventKind::took_piece, 0, {1, 0}, key_piece, 5}));
    EXPECT_EQ(picture_of(state), (Picture{".A..", "...."}));
    EXPECT_EQ(broken_invariant(state), std::nullopt);
    EXPECT_TRUE(happened(take_step(state), EventKind::round_won, 0));
}

TEST(Hooks, APieceThatNoModeOpensIsSolid) {
    State state = played_by<Escape>({"A..", "..."}, {{rock_piece, {1, 0}}});
    EXPECT_TRUE(happened(take_step(state), EventKind::died, 0));
    EXPECT_EQ(picture_of(state), (Picture{"a@.", "..."}));
}

constexpr PieceKind mine_mark{"mine", Tile::free};

/// Wears out, kills the snake that steps on it and leaves food in its place.
class Trap final : public ModeRule {
    void after_move(State& state, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (Piece* mine = find_piece(state, mine_mark, move.snake->head())) {
                mine->value = mine->value.value_or(0) - 1;
                kill(state, move.seat, Death::piece, step.events);
                put_food(state, {mine->cell});
            }
        }
    }

    void spawn(State& /*state*/, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            ++move.snake->score;
        }
    }
};

TEST(Hooks, ASnakeThatARuleKillsIsNoSurvivorForTheNextHook) {
    State state =
        played_by<Trap>({"A..", "B.."}, {{.kind = mine_mark, .cell = {1, 0}, .value = 2}});
    EXPECT_TRUE(happened(take_step(state), EventKind::died, 0));
    EXPECT_EQ(state.snakes[0].score, 0);
    EXPECT_EQ(state.snakes[1].score, 1);
    EXPECT_EQ(state.pieces.front().value, 1);
    EXPECT_EQ(state.food.front().cell, (Cell{1, 0}));
    EXPECT_EQ(broken_invariant(state), std::nullopt);
}

constexpr PieceKind bridge_piece{"bridge"};

class Leaps final : public ModeRule {
    void start(State& state) const override {
        EventList events;
        place_piece(state, {bridge_piece, {3, 0}}, events);
    }

    Cell redirect_move(const State& state, Cell cell, Direction way) const override {
        return state.grid[cell] == Tile::piece ? state.grid.neighbour(cell, way).value_or(cell)
                                               : cell;
    }
};

TEST(Hooks, ARedirectedMoveIsOneMoveOfATurnBasedRound) {
    TurnBasedRound round({.rules = {.modes = modes_for<Leaps>()}, .starts = {{{2, 0}}}});
    const State first = round.state();
    round.move(Direction::right);
    EXPECT_EQ(round.state().snakes[0].head(), (Cell{4, 0}));
    round.undo();
    EXPECT_EQ(round.state(), first);
}

TEST(Hooks, EachBoutStartsWithOnlyItsOwnPieces) {
    State state = initial_state({.rules = {.edges = Edges::walls,
                                           .modes = modes_for<Leaps>(),
                                           .versus = Versus::last_alive,
                                           .bouts = 2},
                                 .seats = 2});
    const std::vector<Piece> first = state.pieces;
    for (state.phase = Phase::playing; state.contest && state.contest->bout == 1;) {
        take_step(state);
    }
    EXPECT_EQ(state.pieces, first);
    EXPECT_EQ(broken_invariant(state), std::nullopt);
}

TEST(Hooks, AClosingWallTakesThePiecesUnderIt) {
    State state = played_by<Escape>({"A..", "..."}, {{rock_piece, {1, 0}}, {arrow_mark, {1, 0}}});
    turn_to_wall(state, {1, 0});
    EXPECT_THAT(state.pieces, IsEmpty());
    EXPECT_EQ(broken_invariant(state), std::nullopt);
}

}  // namespace
}  // namespace snake::test

const snake::ModeRule& snake::fog_rule() {
    return *test::rule_under_test();
}
