#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "snake/contest.hpp"
#include "support/picture.hpp"
#include "support/random_round.hpp"
#include "ways_of.hpp"

namespace snake::bots {
namespace {

using enum Direction;
using test::state_from;
using testing::Contains;
using testing::ElementsAre;
using testing::Not;

constexpr std::array rival_kinds{BotKind::easy, BotKind::normal, BotKind::hard};

State played_by_rivals(State state, const std::vector<std::string>& players, int steps) {
    BotSeats bots({.seats = static_cast<int>(players.size()), .players = players});
    state.phase = Phase::playing;
    while (state.steps < steps && !has_ended(state.phase)) {
        step(state, bots.turns(state));
    }
    return state;
}

class EveryRival : public testing::TestWithParam<BotKind> {
protected:
    static State alone(const State& state, int steps) {
        return played_by_rivals(state, {std::string(formats::bot_names[GetParam()])}, steps);
    }
};

class CarefulRival : public EveryRival {};

std::string name_of_rival(const testing::TestParamInfo<BotKind>& info) {
    return std::string(formats::bot_names[info.param]);
}

INSTANTIATE_TEST_SUITE_P(, EveryRival, testing::ValuesIn(rival_kinds), name_of_rival);
INSTANTIATE_TEST_SUITE_P(, CarefulRival, testing::Values(BotKind::normal, BotKind::hard),
                         name_of_rival);

TEST_P(EveryRival, DodgesWhatIsRightAhead) {
    EXPECT_THAT(ways_of(GetParam(), state_from({">>A#*", "....."})), ElementsAre(down));
}

TEST_P(EveryRival, FindsFoodBehindAWall) {
    const State state = state_from({">A..#.*.", "....#...", "....#...", "........", "........"});
    EXPECT_EQ(alone(state, 60).snakes[0].score, points_per_food);
}

TEST_P(EveryRival, TakesAWarpToFoodInAnotherRoom) {
    for (const std::optional<Cell> exit : {std::optional(Cell{6, 1}), std::optional<Cell>()}) {
        State state = state_from({">A..#.......", "....#.......", "....#....*..", "....#......."});
        state.grid.set_warps({{{2, 2}, exit}});
        --state.open_cells;
        EXPECT_EQ(alone(state, 100).snakes[0].score, points_per_food);
    }
}

TEST_P(EveryRival, GoesRoundPoison) {
    State state = state_from({"......", ">>A.*.", "......"});
    state.rules.modes = {Mode::poison};
    state.grid[{3, 1}] = Tile::item;
    state.items.push_back({{3, 1}, ItemKind::poison, 9, 9});
    EXPECT_THAT(ways_of(GetParam(), state), Not(Contains(right)));
}

TEST_P(EveryRival, BacksOutOfADeadEndInZen) {
    State state = state_from({"...##", "...A#", "...##"});
    state.rules.modes = {Mode::zen};
    step(state);
    EXPECT_THAT(ways_of(GetParam(), state), ElementsAre(left));
}

TEST_P(EveryRival, CrossesItselfWithThePassPower) {
    State state = state_from({">>>>v", "..#A<", "..###"});
    state.rules.modes = {Mode::powerups};
    state.snakes[0].power_left[static_cast<std::size_t>(ItemKind::pass)] = 9;
    EXPECT_THAT(ways_of(GetParam(), state), ElementsAre(up));
}

TEST_P(EveryRival, EatsInEveryMode) {
    for (const Mode mode : all_modes) {
        const State start = initial_state({.rules = {.board = {14, 12}, .modes = {mode}}});
        EXPECT_GE(alone(start, 200).foods_eaten, 8) << formats::mode_names[mode];
    }
}

TEST_P(EveryRival, LeavesARingBeforeItCloses) {
    State state = initial_state(
        {.rules = {.board = {16, 12}, .edges = Edges::walls, .versus = Versus::last_alive},
         .seats = 2,
         .starts = {{{4, 0}, right}, {{9, 11}, left}}});
    state.contest->fight_steps = next_closing(state).value().steps_left - 2;
    EXPECT_THAT(ways_of(GetParam(), state), ElementsAre(down));
}

TEST_P(CarefulRival, LeavesFoodInATrapThatTemptsEasy) {
    const State state = state_from({"......####", ">>>>>A.*.#", "......####", ".........."});
    EXPECT_THAT(ways_of(GetParam(), state), Not(Contains(right)));
    EXPECT_THAT(ways_of(BotKind::easy, state), Contains(right));
}

TEST_P(CarefulRival, AvoidsAContestedCell) {
    const State state = state_from({".......", ".......", ">>A*B<<", ".......", "......."});
    EXPECT_THAT(ways_of(GetParam(), state), Not(Contains(right)));
}

TEST_P(CarefulRival, LeavesFoodThatWouldFlipItIntoADeadEnd) {
    State state = state_from({"###....", ">>>A*..", "###...."});
    EXPECT_THAT(ways_of(GetParam(), state), ElementsAre(right));
    state.rules.modes = {Mode::flip};
    EXPECT_THAT(ways_of(GetParam(), state), Not(Contains(right)));
}

TEST_P(CarefulRival, LeavesAPortalThatLeadsIntoADeadEnd) {
    State state = state_from({"......###", ">>>A*...*", "......###"});
    state.rules.modes = {Mode::portals};
    EXPECT_THAT(ways_of(GetParam(), state), Not(Contains(right)));
}

TEST(Rivals, HardShutsInASnakeThatItHasAgainstAWall) {
    const State state = state_from(
        {">>>>>B........", ">>>>>>>A......", "..............", "..............", "........*....."});
    const State end = played_by_rivals(state, {"hard", "normal"}, 5);
    EXPECT_TRUE(end.snakes[0].alive);
    EXPECT_FALSE(end.snakes[1].alive);
}

TEST(Rivals, EachBeatsTheOneBelow) {
    constexpr int duels = 8;
    for (const auto& [better, worse] : {std::pair{"normal", "easy"}, {"hard", "normal"}}) {
        int wins = 0;
        for (int duel = 0; duel < duels; ++duel) {
            const int seat = duel % 2;
            std::vector<std::string> players(2, worse);
            players[seat] = better;
            const State start =
                initial_state({.rules = {.board = {14, 10}, .versus = Versus::last_alive},
                               .seed = static_cast<std::uint64_t>(duel / 2),
                               .seats = 2});
            wins += winner(played_by_rivals(start, players, 1000)) == seat ? 1 : 0;
        }
        EXPECT_GE(wins, duels * 3 / 4) << better;
    }
}

TEST(Rivals, NeitherThePastNorTheSeedChangesATurn) {
    std::mt19937_64 random(7);
    const std::array veterans{make_rival(BotKind::easy), make_rival(BotKind::normal),
                              make_rival(BotKind::hard)};
    for (int round = 0; round < 20; ++round) {
        State state = initial_state(test::random_setup(random));
        state.phase = Phase::playing;
        while (state.steps < 40 && !has_ended(state.phase)) {
            State reseeded = state;
            reseeded.seed = random();
            Turns turns;
            for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
                const std::size_t kind = (round + seat) % rival_kinds.size();
                if (state.snakes[seat].alive) {
                    turns.by_seat[seat] = veterans[kind]->steer(state, seat);
                    ASSERT_EQ(turns.by_seat[seat],
                              make_rival(rival_kinds[kind])->steer(reseeded, seat));
                }
            }
            step(state, turns);
        }
    }
}

}  // namespace
}  // namespace snake::bots
