#include <gmock/gmock.h>

#include "snake/queries.hpp"
#include "snake/round.hpp"
#include "support/moves.hpp"
#include "support/picture.hpp"

namespace snake::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(EventList, IsEmptyForAPlainMove) {
    State state = state_from({">A.", "..."});
    EXPECT_THAT(take_step(state), IsEmpty());
}

TEST(EventList, SaysWhoAteWhatAndWhere) {
    State state = state_from({">A..", ">B*."});
    state.food[0].fruit = Fruit::grapes;
    EXPECT_THAT(take_step(state), ElementsAre(Event{EventKind::ate, 1, {2, 1}, Fruit::grapes, 10}));
}

TEST(EventList, PlacesADoubledMealWhereTheHeadComesOutOfAPortal) {
    State state = state_from({">A*..", "...*."});
    state.rules.modes = {Mode::portals, Mode::powerups, Mode::flip};
    state.snakes[0].power_left.fill(power_steps);
    EXPECT_THAT(take_step(state), ElementsAre(Event{EventKind::ate, 0, {3, 1}, Fruit::apple, 20}));
}

TEST(EventList, GivesThePointsThatPoisonReallyTook) {
    for (const int score : {30, 0}) {
        State state = state_from({">A...", "....."});
        state.rules.modes = {Mode::poison};
        state.snakes[0].score = score;
        state.items.push_back({{2, 0}, ItemKind::poison, 9, 9});
        state.grid[{2, 0}] = Tile::item;
        EXPECT_THAT(
            take_step(state),
            ElementsAre(Event{EventKind::took_item, 0, {2, 0}, ItemKind::poison, -score / 3}));
    }
}

TEST(EventList, TellsOfADeathAndThenOfTheEnd) {
    State state = state_from({">A#", "..."});
    EXPECT_THAT(take_step(state),
                ElementsAre(Event{EventKind::died, 0, {1, 0}}, Event{EventKind::round_over}));
    EXPECT_THAT(take_step(state), IsEmpty());
}

TEST(EventList, TellsOfABumpOnce) {
    State state = state_from({">A#", "..."});
    state.rules.modes = {Mode::zen};
    EXPECT_THAT(take_step(state), ElementsAre(Event{EventKind::bumped, 0, {1, 0}}));
    EXPECT_THAT(take_step(state), IsEmpty());
}

TEST(EventList, TellsWhereABrickWasLaid) {
    State state = state_from({">A**......", "..........", "..........", ".........."});
    state.rules.modes = {Mode::bricks};
    take_step(state);
    const EventList events = take_step(state);
    const Cell wall = state.grid.find_all(Tile::wall).at(0);
    EXPECT_THAT(events, Contains(Event{EventKind::placed, std::nullopt, wall, piece_kinds::brick}));
    EXPECT_THAT(state.pieces, ElementsAre(Piece{piece_kinds::brick, wall}));
}

snake::Setup lopsided_match(Versus versus) {
    return {.rules = {.board = {40, 6}, .edges = Edges::walls, .versus = versus},
            .seats = 2,
            .starts = {{{39, 0}, Direction::right}, {{36, 5}, Direction::left}}};
}

TEST(EventList, NamesTheWinnerOfABoutAndOfTheMatch) {
    Round round(lopsided_match(Versus::last_alive));
    round.play();
    play(round, ".");
    EXPECT_THAT(round.events(), ElementsAre(Event{EventKind::died, 0, {39, 0}},
                                            Event{EventKind::won_bout, 1, {35, 5}},
                                            Event{EventKind::round_won, 1, {35, 5}}));
    round.advance();
    EXPECT_THAT(round.events(), IsEmpty());
}

TEST(EventList, TellsWhereASnakeReturns) {
    Round round(lopsided_match(Versus::score_race));
    round.play();
    play(round, std::string(21, '.'));
    EXPECT_THAT(round.events(),
                Contains(Event{EventKind::returned, 0, round.state().snakes[0].head()}));
}

}  // namespace
}  // namespace snake::test
