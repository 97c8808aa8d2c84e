#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "snake/queries.hpp"
#include "support/picture.hpp"
#include "support/random_round.hpp"
#include "ways_of.hpp"

namespace snake::bots {
namespace {

using enum Direction;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

State board_with(Modes modes, const test::Picture& picture, const std::vector<Piece>& pieces = {}) {
    State state = test::state_from(picture);
    state.rules.modes = modes;
    state.pieces.insert(state.pieces.end(), pieces.begin(), pieces.end());
    return state;
}

Piece& piece_on(State& state, Cell cell) {
    return *std::ranges::find(state.pieces, cell, &Piece::cell);
}

std::set<Direction> ways(const State& state) {
    return ways_of(BotKind::normal, state);
}

/// Plays until that many foods are eaten, the round ends or the step has come.
State fed(State state, int foods, int last_step, BotKind kind = BotKind::normal) {
    const auto bot = make_bot(kind);
    state.phase = Phase::playing;
    while (state.foods_eaten < foods && state.steps < last_step && !has_ended(state.phase)) {
        step(state, {{bot->steer(state, 0)}});
    }
    return state;
}

std::optional<std::int64_t> steps_to_eat(const State& state, int foods = 1) {
    const State end = fed(state, foods, 100);
    return end.foods_eaten >= foods ? std::optional(end.steps) : std::nullopt;
}

Setup garden_with(Modes modes, std::uint64_t seed) {
    Setup setup{.rules = find_preset("garden").value(), .seed = seed};
    setup.rules.modes = modes;
    return setup;
}

TEST(RivalInModes, FetchesTheKeyAndThenTheFood) {
    EXPECT_EQ(steps_to_eat(board_with({Mode::keys}, {"......", ">>A.L.", "......", "..K..."})), 6);
}

TEST(RivalInModes, GetsBehindACrateWithoutLyingInItsWay) {
    const State state = board_with({Mode::crates}, {"...............",  //
                                                    "...............",  //
                                                    ">>>>>>>>A.x.X..",  //
                                                    "...............",  //
                                                    "..............."});
    EXPECT_EQ(steps_to_eat(state), 10);
}

TEST(RivalInModes, PushesACrateRoundACorner) {
    const State state =
        board_with({Mode::crates}, {".......", ">AX....", ".......", "....x..", "......."});
    EXPECT_EQ(steps_to_eat(state), 7);
}

TEST(RivalInModes, PartsTwoCratesThatStandInEachOthersWay) {
    const State state = board_with(
        {Mode::crates}, {"..........", "..........", ">A.XX.x.x.", "..........", ".........."});
    EXPECT_TRUE(steps_to_eat(state, 2));
}

TEST(RivalInModes, PushesACrateAstrayOnlyToSaveItself) {
    EXPECT_THAT(ways(board_with({Mode::crates}, {"......", "x>AX..", "......"})),
                Not(Contains(right)));
    EXPECT_THAT(ways(board_with({Mode::crates}, {".>v...", "x#A#..", "..X...", "......"})),
                ElementsAre(down));
}

TEST(RivalInModes, ComesAtShieldedFoodFromItsOpenSide) {
    constexpr std::uint8_t all_but_the_right = 0b1101;
    const State state =
        board_with({Mode::shields}, {"......", ">>A*..", "......"},
                   {{.kind = piece_kinds::shield, .cell = {3, 1}, .sides = all_but_the_right}});
    EXPECT_EQ(steps_to_eat(state), 5);
}

State tally_of_two(Modes modes) {
    return board_with(modes, {"............", ">>A*......*.", "............"},
                      {{.kind = piece_kinds::number, .cell = {10, 1}, .value = 1},
                       {.kind = piece_kinds::number, .cell = {3, 1}, .value = 2}});
}

TEST(RivalInModes, GoesRoundFoodThatIsOutOfTurn) {
    EXPECT_EQ(steps_to_eat(tally_of_two({Mode::tally})), 10);
}

TEST(RivalInModes, KeepsToTheTallyWhenFogHidesTheFoodThatIsDue) {
    EXPECT_THAT(ways(tally_of_two({Mode::tally, Mode::fog})), Not(Contains(right)));
}

TEST(RivalInModes, GoesRoundAnArrowThatWouldSendItAway) {
    const State state =
        board_with({Mode::arrows}, {"......", ">>A..*", "######"},
                   {{.kind = piece_kinds::arrow, .cell = {4, 1}, .direction = left, .value = 50}});
    EXPECT_EQ(steps_to_eat(state), 5);
}

TEST(RivalInModes, ShunsAnArrowThatPointsIntoItsBody) {
    State state =
        board_with({Mode::arrows}, {".......", ".>A.*..", ".^<<<<<", "......."},
                   {{.kind = piece_kinds::arrow, .cell = {3, 1}, .direction = down, .value = 50}});
    EXPECT_THAT(ways(state), Not(Contains(right)));
    piece_on(state, {3, 1}).direction = right;
    EXPECT_THAT(ways(state), ElementsAre(right));
}

TEST(RivalInModes, TakesAGateThatLeadsToFood) {
    const State state = board_with(
        {Mode::gates}, {"......", ">>A...", "....*.", "......"},
        {{.kind = piece_kinds::gate, .cell = {3, 1}, .direction = down, .link = Cell{3, 2}},
         {.kind = piece_kinds::gate, .cell = {3, 2}, .direction = up, .link = Cell{3, 1}}});
    EXPECT_EQ(steps_to_eat(state), 2);
}

TEST(RivalInModes, LeapsARunOfBridges) {
    EXPECT_EQ(steps_to_eat(board_with({Mode::bridges}, {"....#....", ">>A.===*.", "....#...."})),
              2);
}

TEST(RivalInModes, LeavesFoodThatWouldKeepItInABlast) {
    State state = board_with({Mode::mines}, {"......##", ">>>>>A*.", "......#M"});
    piece_on(state, {7, 2}).value = 2;
    EXPECT_THAT(ways(state), Not(Contains(right)));
}

TEST(RivalInModes, SnatchesFoodFromBesideAMine) {
    const State state = board_with({Mode::mines}, {".......", ">A..*..", "....M..", "......."});
    const State end = fed(state, 2, 12);
    EXPECT_EQ(end.foods_eaten, 1);
    EXPECT_TRUE(end.snakes[0].alive);
}

TEST(RivalInModes, DoesNotCountOnClayThatWillHaveSet) {
    State state = board_with({Mode::statues}, {"....########.....",  //
                                               ">>>A*......s.....",  //
                                               "....########.....",  //
                                               "....########.....",  //
                                               "....########.....",  //
                                               "....########....."});
    state.snakes[0].growing = 8;
    piece_on(state, {11, 1}).value = 3;
    EXPECT_THAT(ways(state), Not(Contains(right)));
    state.pieces.clear();
    EXPECT_THAT(ways(state), ElementsAre(right));
}

TEST(RivalInModes, MakesForAHedgeThatWillHaveWithered) {
    State state = board_with({Mode::hedges}, {".....###....",  //
                                              ">>>>A..W*...",  //
                                              ".....###....",  //
                                              ".......#...."});
    piece_on(state, {7, 1}).link = state.snakes[0].body.back().cell;
    EXPECT_THAT(ways(state), ElementsAre(right));
    piece_on(state, {7, 1}).link = state.snakes[0].head();
    EXPECT_THAT(ways(state), Not(Contains(right)));
}

TEST(RivalInModes, LetsItsTwinEat) {
    const State state = board_with(
        {Mode::mirror}, {"........", ">>A.....", "........", "........", "...*....", "........"});
    EXPECT_EQ(steps_to_eat(state), 2);
}

TEST(RivalInModes, KeepsItsTwinOutOfADeadEnd) {
    const test::Picture picture{"........", ">>>A*...", "........",
                                "...#....", "..#.....", "...#...."};
    EXPECT_THAT(ways(board_with({}, picture)), ElementsAre(right));
    EXPECT_THAT(ways(board_with({Mode::mirror}, picture)), Not(Contains(right)));
}

TEST(RivalInModes, KeepsOutOfACorridorThatItsEchoIsComingDown) {
    State state = board_with({Mode::echo}, {"....#####...", ">>>A*.......", "....#####..."});
    state.echoes.resize(1);
    EXPECT_THAT(ways(state), ElementsAre(right));
    for (const int x : {5, 6, 7, 8}) {
        state.echoes[0].track.push_back({{x, 1}, left});
    }
    state.echoes[0].body = {{{9, 1}, left}};
    EXPECT_THAT(ways(state), Not(Contains(right)));
}

const test::Picture food_beyond_the_body{"....*....", ".........", ">>>>>>>v.",
                                         ".......v.", "....A<<<.", "........."};

TEST(RivalInModes, CrossesItsBodyOnALightSquare) {
    EXPECT_EQ(steps_to_eat(board_with({Mode::holes}, food_beyond_the_body)), 4);
}

TEST(RivalInModes, CrossesItsBodyInTheFaintLayer) {
    State state = board_with({Mode::layers}, food_beyond_the_body);
    EXPECT_GT(steps_to_eat(state), 4);
    for (Segment& segment : state.snakes[0].body) {
        segment.faint = segment.cell.y == 2;
    }
    EXPECT_EQ(steps_to_eat(state), 4);
}

TEST(RivalInModes, KnowsThatAMealTurnsItsBodyFaint) {
    const test::Picture coil{"........", ">>>>>>>v", "....A*#v", "....^<<<", "........"};
    EXPECT_THAT(ways(board_with({}, coil)), Not(Contains(right)));
    EXPECT_THAT(ways(board_with({Mode::layers}, coil)), ElementsAre(right));
}

TEST(RivalInModes, DoesNotFollowATailThatWillWait) {
    State state =
        board_with({Mode::scraps}, {"..*...", "#>v###", "#.v...", ".Av...", ".^<...", "......"});
    EXPECT_THAT(ways(state), ElementsAre(up));
    state.snakes[0].growing = 3;
    EXPECT_THAT(ways(state), Not(Contains(up)));
}

TEST(RivalInModes, CutsItselfOnlyAsALastResortAndThenLosesLeast) {
    EXPECT_THAT(ways(board_with({Mode::scraps}, {"..*..", ">>>>v", "..A<<", "....."})),
                Not(Contains(up)));
    EXPECT_THAT(ways(board_with({Mode::scraps}, {"v<<<.", "vA#..", "v^<..", ">>^.."})),
                ElementsAre(up));
}

TEST(RivalInModes, GathersScraps) {
    State state = board_with({Mode::scraps}, {".....", ">>A..", ".....", "..%.."});
    piece_on(state, {2, 3}).value = 20;
    EXPECT_THAT(ways(state), ElementsAre(down));
}

TEST(RivalInModes, ChasesTheHunterOnlyWhileItIsFed) {
    State fed = board_with({Mode::hunter}, {"......", ">>A..*", "......", "......", "..t..."});
    piece_on(fed, {2, 4}).value = 20;
    EXPECT_THAT(ways(fed), ElementsAre(down));
    State hungry = fed;
    piece_on(hungry, {2, 4}).kind = piece_kinds::hunter;
    EXPECT_THAT(ways(hungry), ElementsAre(right));
}

class EveryMode : public testing::TestWithParam<Mode> {};

INSTANTIATE_TEST_SUITE_P(, EveryMode, testing::ValuesIn(all_modes), [](const auto& mode) {
    return std::string(formats::mode_names[mode.param]);
});

TEST_P(EveryMode, NormalAndTheAutopilotEatTwelveFoodsInTheGarden) {
    constexpr int foods = 12;
    for (const BotKind kind : {BotKind::normal, BotKind::autopilot}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const State end =
                fed(initial_state(garden_with({GetParam()}, seed)), foods, 1000, kind);
            EXPECT_GE(end.foods_eaten, foods) << formats::bot_names[kind] << ", seed " << seed;
        }
    }
}

TEST(RivalInModes, KeepsEatingInRandomBlends) {
    constexpr int blends = 60;
    constexpr int foods = 8;
    std::mt19937_64 random(5);
    int well_fed = 0;
    for (int blend = 0; blend < blends; ++blend) {
        const auto setup = garden_with(test::random_modes(random, 8), random());
        well_fed += fed(initial_state(setup), foods, 1000).foods_eaten >= foods ? 1 : 0;
    }
    EXPECT_GE(well_fed, blends * 9 / 10);
}

}  // namespace
}  // namespace snake::bots
