#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "snake/contest.hpp"
#include "snake/step.hpp"
#include "support/picture.hpp"
#include "support/placed_level.hpp"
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

using test::level_in_play;

/// Every seat is a bot of that kind.
State after_bots_play(State state, BotKind kind, int last_step) {
    BotSeats seats{Setup{}};
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        seats.assign(seat, kind);
    }
    state.phase = Phase::playing;
    while (state.steps < last_step && !has_ended(state.phase)) {
        step(state, seats.turns(state));
    }
    return state;
}

class OnALevel : public testing::TestWithParam<BotKind> {
protected:
    static Phase outcome(const State& state, int steps) {
        return after_bots_play(state, GetParam(), steps).phase;
    }
};

TEST_P(OnALevel, FetchesAKeyEatsAndLeaves) {
    EXPECT_EQ(
        outcome(level_in_play("goal: exit", {".>...#...", ".....).@.", ".(...)...", "...$.#..."}),
                40),
        Phase::won);
}

TEST_P(OnALevel, GoesToAnExitOnABoardWithNoFood) {
    EXPECT_EQ(
        outcome(level_in_play("goal: exit\nfood: 0", {".>....", "......", "......", "....$."}), 8),
        Phase::won);
}

TEST_P(OnALevel, GoesRoundAnArrowThatIsAgainstIt) {
    EXPECT_EQ(outcome(level_in_play("", {".......", ".>..←@.", ".......", "......."}), 10),
              Phase::won);
}

TEST_P(OnALevel, LeapsABridgeInAWall) {
    EXPECT_EQ(outcome(level_in_play("", {".>..#...", "....#.@.", "....~...", "....#..."}), 12),
              Phase::won);
}

TEST_P(OnALevel, PushesACrateToItsGoalAndLeavesTheSpareOne) {
    const State end = after_bots_play(
        level_in_play("", {".>.%.....", ".........", "...%..+..", ".........", "........."}),
        GetParam(), 40);
    EXPECT_EQ(end.phase, Phase::won);
    EXPECT_EQ(end.grid[(Cell{3, 0})], Tile::piece);
}

TEST_P(OnALevel, EatsInOrderPastAMine) {
    EXPECT_EQ(outcome(level_in_play("goal: order", {".>.2......", "..........", "....!...1.",
                                                    "..........", ".3........"}),
                      60),
              Phase::won);
}

TEST_P(OnALevel, WaitsOutALongTimeWithNoFood) {
    EXPECT_EQ(outcome(level_in_play("goal: survive\nsteps: 1500\nfood: 0",
                                    {".>..", "....", "....", "...."}),
                      1500),
              Phase::won);
}

TEST_P(OnALevel, AllowsForGrowthThatIsStillToCome) {
    State state = level_in_play("goal: outlast\nrival: normal\nfood: 0",
                                {"............", ".>..........", "............", "............",
                                 "............", "............", "..........<.", "............"});
    state.snakes.back().growing = 4 * rival_growth;
    const State end = after_bots_play(state, GetParam(), 14);
    EXPECT_TRUE(end.snakes.back().alive);
    EXPECT_EQ(end.snakes.back().length(), 14);
}

INSTANTIATE_TEST_SUITE_P(Bots, OnALevel,
                         testing::Values(BotKind::normal, BotKind::hard, BotKind::autopilot));

TEST(Bots, PlayAnyLevelAlikeEachTime) {
    constexpr std::array kinds{BotKind::easy, BotKind::normal, BotKind::hard, BotKind::autopilot};
    std::mt19937_64 random(18);
    for (std::size_t played = 0; played < 200;) {
        State state;
        try {
            state = initial_state(test::random_level(random));
        } catch (const SetupError&) {
            continue;
        }
        const BotKind kind = kinds[played++ % kinds.size()];
        EXPECT_EQ(hash(after_bots_play(state, kind, 60)), hash(after_bots_play(state, kind, 60)))
            << played;
    }
}

}  // namespace
}  // namespace snake::bots
