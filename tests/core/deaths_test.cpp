#include <gmock/gmock.h>

#include "core/mode_boards.hpp"
#include "snake/contest.hpp"

namespace snake::test {
namespace {

std::optional<Death> death_after(State state, std::string_view letters) {
    go(state, letters);
    return state.snakes.front().death;
}

TEST(Deaths, NameWhatTheHeadRanInto) {
    EXPECT_EQ(death_after(state_from({">A."}), "."), std::nullopt);
    EXPECT_EQ(death_after(state_from({".>A"}), "."), Death::edge);
    EXPECT_EQ(death_after(state_from({">A#"}), "."), Death::wall);
    EXPECT_EQ(death_after(state_from({">>v", ".A<"}), "U"), Death::self);
    EXPECT_EQ(death_after(state_from({"..v", ">Av", "..B", "..."}), "."), Death::snake);
    EXPECT_EQ(death_after(state_from({">A.B<"}), "."), Death::head_on);
    EXPECT_EQ(death_after(state_from({">AB<"}), "."), Death::head_on);
    EXPECT_EQ(death_after(with({Mode::hedges}, {">AW."}), "."), Death::piece);
    EXPECT_EQ(death_after(with({Mode::mines}, {">AM."}), "."), Death::mine);
}

TEST(Deaths, NameATwinAndAnEcho) {
    EXPECT_EQ(death_after(with({Mode::mirror}, {".....", ">A...", "....."}), "."), Death::twin);
    State state = with({Mode::echo}, {">A..", "...."});
    state.echoes = {{.body = {{{2, 0}}}}};
    EXPECT_EQ(death_after(state, "."), Death::echo);
}

TEST(Deaths, NameTheClosingRing) {
    State state =
        initial_state({.rules = {.board = {12, 12}, .versus = Versus::last_alive}, .seats = 2});
    state.food.clear();
    for (const Cell cell : state.grid.find_all(Tile::food)) {
        state.grid[cell] = Tile::free;
    }
    state.rules.food = 0;
    state.phase = Phase::playing;
    // Both go straight on round the board, until the outer ring is about to close.
    while (next_closing(state).value_or(ClosingRing{0, 2}).steps_left > 1) {
        take_step(state);
    }
    state.contest->fight_steps += 5 * steps_for_a_ring;
    take_step(state);
    EXPECT_EQ(state.snakes.front().death, Death::ring);
}

TEST(Deaths, AreForgottenWhenASnakeComesBack) {
    State state =
        initial_state({.rules = {.edges = Edges::walls, .versus = Versus::score_race}, .seats = 2});
    state.phase = Phase::playing;
    while (!happened(take_step(state), EventKind::returned, 0)) {
        ASSERT_EQ(state.snakes.front().death.has_value(), !state.snakes.front().alive);
    }
    EXPECT_EQ(state.snakes.front().death, std::nullopt);
}

}  // namespace
}  // namespace snake::test
