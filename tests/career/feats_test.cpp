#include <gtest/gtest.h>

#include "career/feat_watcher.hpp"
#include "core/mode_boards.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

using enum Achievement;
using test::Picture;

/// A try for an achievement, on a drawn board that stands in for the one of its own round.
class Attempt {
public:
    Attempt(Achievement achievement, const Picture& picture)
        : state(first_state(round_for(achievement).value(), picture)),
          achievement_(achievement),
          watcher_({Recording(round_for(achievement).value())}, state) {}

    /// A step for each letter.
    Attempt& go(std::string_view letters, int times = 1) {
        while (times-- > 0) {
            for (const char& letter : letters) {
                step({&letter, 1});
            }
        }
        return *this;
    }

    /// A letter for each seat.
    Attempt& step(std::string_view letters) {
        Turns turns = test::turns_from(letters);
        turns.boost = boosts;
        const EventList events = take_step(state, turns);
        watcher_.note(state, turns, events);
        return *this;
    }

    /// Goes straight on to a food that is laid so many cells ahead, again and again.
    Attempt& eat(int foods, int cells_ahead = 1) {
        while (foods-- > 0) {
            const Snake& snake = state.snakes.front();
            const Cell cell = shifted(snake.head(), snake.heading, cells_ahead);
            state.grid[cell] = Tile::food;
            state.food.push_back({cell});
            go(".", cells_ahead);
        }
        return *this;
    }

    void lay(Item item) {
        state.grid[item.cell] = Tile::item;
        state.items.push_back(item);
    }

    /// What the best moment so far lacked of the goal.
    int short_by() const { return goal_of(achievement_) - watcher_.feats()[achievement_]; }

    State state;
    bool boosts = false;

private:
    static State first_state(const snake::Setup& setup, const Picture& picture) {
        State first = test::with(setup.rules.modes, picture, setup.rules.edges);
        first.rules.step_ms = setup.rules.step_ms;
        if (setup.seats > 1) {
            first.rules.versus = Versus::score_race;
            first.contest = Contest{first.grid, first.snakes};
        }
        return first;
    }

    Achievement achievement_;
    FeatWatcher watcher_;
};

/// The snake lies at the top left, facing right.
Picture field(int width, int height = 1) {
    Picture picture(height, std::string(width, '.'));
    picture.front().replace(0, 2, ">A");
    return picture;
}

TEST(Feats, AUTurnIsTwoTurnsTheSameWayWithNoStepBetween) {
    EXPECT_EQ(Attempt(u_turn, field(4, 9)).go("DL.DR.DL").short_by(), 2) << "it crashes";
    EXPECT_EQ(Attempt(u_turn, field(4, 9)).go(".DL.DR.DL").short_by(), 0);
    EXPECT_EQ(Attempt(u_turn, field(4, 9)).go(".DL.DR.D.L").short_by(), 1);
}

TEST(Feats, TheFoodMustBeOnTheFirstCellOverTheEdge) {
    EXPECT_EQ(Attempt(over_the_edge, {"*...>A"}).go(".").short_by(), 0);
    EXPECT_EQ(Attempt(over_the_edge, {".*..>A"}).go("..").short_by(), 1);
    EXPECT_EQ(Attempt(over_the_edge, {"...>A*"}).go("..").short_by(), 1);
}

TEST(Feats, ANeedleIsThreadedOnComingOutOfTheGap) {
    const Picture gap{"..#..",  //
                      ">A...",  //
                      "..#.."};
    EXPECT_EQ(Attempt(needle, gap).go("..").short_by(), 0);
    EXPECT_EQ(Attempt(needle, gap).go(".U").short_by(), 1);
    EXPECT_EQ(Attempt(needle, {"..#..", ">A...", "....."}).go("..").short_by(), 1);
    EXPECT_EQ(Attempt(needle, {">>>>>v", "..A<<<"}).go("...").short_by(), 0) << "body and edge";
}

TEST(Feats, EachCornerCountsOnce) {
    Attempt attempt(four_corners, field(4, 3));
    EXPECT_EQ(attempt.go("..D.L..UR..U").short_by(), 1);
    EXPECT_EQ(attempt.go("L..").short_by(), 0);
}

TEST(Feats, AStaircaseEndsWithAStraightStepOrTwoTurnsTheSameWay) {
    EXPECT_EQ(Attempt(zigzag, field(20, 20)).go("DR", 6).short_by(), 0);
    EXPECT_EQ(Attempt(zigzag, field(20, 20)).go("DR", 5).go("D.RD").short_by(), 1);
    EXPECT_EQ(Attempt(zigzag, field(20, 20)).go("DR", 5).go("DLD").short_by(), 1);
}

TEST(Feats, OnlyALongSnakeChasesItsTail) {
    const Picture eight{">>v", "^.v", "^A<"};
    EXPECT_EQ(Attempt(tail_chaser, eight).go("LU.R.D.L", 2).go("LU.R").short_by(), 0);
    EXPECT_EQ(Attempt(tail_chaser, eight).go("LU.R.D.L", 2).go("LU.").short_by(), 1);
    EXPECT_EQ(Attempt(tail_chaser, {">>v", "^.v", ".A<"}).go("LU.R.D.L", 3).short_by(), 20);
}

TEST(Feats, ALeftTurnStartsTheRightHandCountAgain) {
    EXPECT_EQ(Attempt(right_hand, field(30, 30)).eat(11).go("D").eat(1).short_by(), 0);
    EXPECT_EQ(Attempt(right_hand, field(30, 30)).eat(11).go("DR").eat(1).short_by(), 1);
}

TEST(Feats, ADetourEndsABeeline) {
    EXPECT_EQ(Attempt(beeline, field(40, 3)).eat(11, 2).go("DR").eat(1).short_by(), 0);
    EXPECT_EQ(Attempt(beeline, field(40, 3)).eat(11, 2).go("DRUR").eat(2).short_by(), 1);
}

TEST(Feats, FoodsAreCountedUpToTheGoal) {
    for (const Achievement each : {appetite, centurion, finisher, top_speed, sprinter}) {
        Attempt attempt(each, field(120));
        EXPECT_EQ(attempt.eat(goal_of(each) - 1).short_by(), 1) << achievement_names[each];
        EXPECT_EQ(attempt.eat(1).short_by(), 0) << achievement_names[each];
    }
}

TEST(Feats, AShaveIsCloseOnTheLastCellOnly) {
    EXPECT_EQ(Attempt(close_shave, field(3, 3)).go(".").go("D.L.U.R.", 3).go("D.L.U").short_by(),
              0);
    EXPECT_EQ(Attempt(close_shave, field(4, 4)).go(".").go("D.L.U.R.", 4).short_by(), 7);
}

TEST(Feats, AStretchTouchesAllFourEdgesTogether) {
    EXPECT_EQ(Attempt(stretch, {"....", "v<<<", "v..^", "A..."}).go("R..U..L..").short_by(), 0);
    EXPECT_EQ(Attempt(stretch, {"....", "v<..", "v...", "A..."}).go("R..U..L..").short_by(), 1);
}

TEST(Feats, ATunnelCountsOnceTheHeadIsOut) {
    const auto through = [](std::size_t cells, char end) {
        const std::string side = ".." + std::string(cells, '#') + ".";
        return Attempt(tunnel, {side, ">A" + std::string(cells, '.') + end, side})
            .go(".", 13)
            .short_by();
    };
    EXPECT_EQ(through(12, '.'), 0);
    EXPECT_EQ(through(11, '.'), 1);
    EXPECT_EQ(through(12, '#'), 12);
}

TEST(Feats, ASmoothieNeedsFourModes) {
    Attempt attempt(blender, field(60));
    attempt.state.rules.modes = {Mode::fog, Mode::sprint, Mode::arrows};
    EXPECT_EQ(attempt.eat(24).short_by(), 25);
    attempt.state.rules.modes.set(Mode::runaway);
    EXPECT_EQ(attempt.eat(1).short_by(), 0);
}

TEST(Feats, CoverIsInPerCentOfTheBoard) {
    Attempt half(half_full, field(100));
    EXPECT_EQ(half.eat(47).short_by(), 1);
    EXPECT_EQ(half.eat(1).short_by(), 0);
    Attempt full(full_house, field(200));
    EXPECT_EQ(full.eat(197).short_by(), 1);
    full.state.rules.food = 1;  // Where none is served, the last food is no full board.
    EXPECT_EQ(full.eat(1).short_by(), 0);
}

TEST(Feats, ReachingATargetIsNoFullHouse) {
    Attempt attempt(full_house, field(100));
    attempt.state.rules.target = 8;
    EXPECT_EQ(attempt.eat(8).short_by(), 90);
    EXPECT_EQ(attempt.state.phase, Phase::won);
}

TEST(Feats, OneStepWithoutBoostPutsTheAfterburnerOut) {
    Attempt attempt(afterburner, field(40));
    attempt.boosts = true;
    attempt.eat(4, 2).boosts = false;
    attempt.go(".").boosts = true;
    EXPECT_EQ(attempt.eat(4, 2).short_by(), 1);
    EXPECT_EQ(attempt.eat(1).short_by(), 0);
}

TEST(Feats, AnEarlyBirdGoesByTheBonusAndNotByDoubledPoints) {
    const auto taken_after = [](int steps) {
        Attempt attempt(early_bird, field(20));
        attempt.state.snakes.front().power_left = {0, power_steps, 0};
        attempt.lay({{1 + steps, 0}, ItemKind::bonus, 20, 20});
        return attempt.go(".", steps).short_by();
    };
    EXPECT_EQ(taken_after(4), 0);
    EXPECT_EQ(taken_after(5), 10);
}

TEST(Feats, SnacksMustFallWithinThreeSeconds) {
    EXPECT_EQ(Attempt(snack_attack, field(60)).eat(5, 6).eat(1, 6).short_by(), 0);
    EXPECT_EQ(Attempt(snack_attack, field(60)).eat(5, 6).eat(1, 7).short_by(), 1);
}

TEST(Feats, FlatOutIsAtSpeedFive) {
    Attempt attempt(top_speed, field(60));
    attempt.state.rules.step_ms = speed_level_ms[3];
    EXPECT_EQ(attempt.eat(30).short_by(), 30);
}

TEST(Feats, AFoodOneStepLateIsNoPartOfAQuickRun) {
    const auto run = [](Achievement which, int steps) {
        const int foods = goal_of(which);
        return Attempt(which, field(steps + 3)).go(".", steps - foods).eat(foods).short_by();
    };
    EXPECT_EQ(run(quick_25, 300), 0);
    EXPECT_EQ(run(quick_25, 301), 1);
    EXPECT_EQ(run(quick_100, 1800), 0);
    EXPECT_EQ(run(quick_100, 1801), 1);
}

TEST(Feats, EachCrossingOfABodyIsAKnot) {
    Picture picture(5, std::string(160, '.'));
    picture[2].replace(0, 7, ">>>>>>A");
    Attempt attempt(knots, picture);
    // Each loop comes down through the body on a light square.
    EXPECT_EQ(attempt.go("UL.D.R..UR..", 29).short_by(), 1);
    EXPECT_EQ(attempt.go("UL.D").short_by(), 0);
}

TEST(Feats, OnlyTheTwinsOwnMealsCountForIt) {
    const std::string row(19, '.');
    const Picture all{">A.................", row, row, "..***************.."};
    const Picture all_but_one{">A..............*..", row, row, "...**************.."};
    EXPECT_EQ(Attempt(twin, all).go(".", 15).short_by(), 0);
    EXPECT_EQ(Attempt(twin, all_but_one).go(".", 15).short_by(), 1);
}

TEST(Feats, ACocktailIsOfDifferentPowers) {
    const auto after = [](ItemKind second) {
        Attempt attempt(cocktail, field(9));
        attempt.lay({{2, 0}, ItemKind::twice, 9, 9});
        attempt.lay({{4, 0}, second, 9, 9});
        return attempt.go("...").short_by();
    };
    EXPECT_EQ(after(ItemKind::slow), 0);
    EXPECT_EQ(after(ItemKind::twice), 1);
    EXPECT_EQ(after(ItemKind::trim), 1);
}

TEST(Feats, TheMongooseCountsFedOrHungry) {
    Attempt attempt(mongoose, field(20));
    for (int left = 10; left > 0; --left) {
        EXPECT_EQ(attempt.short_by(), left);
        const PieceKind kind = left % 2 == 0 ? piece_kinds::hunter : piece_kinds::fed_hunter;
        const Cell ahead = shifted(attempt.state.snakes.front().head(), Direction::right);
        attempt.state.grid[ahead] = Tile::piece;
        attempt.state.pieces.push_back({kind, ahead});
        attempt.go(".");
    }
    EXPECT_EQ(attempt.short_by(), 0);
}

TEST(Feats, ABlastCountsOnlyIfItIsOutlived) {
    Picture minefield = field(90, 2);
    for (std::size_t mine = 0; mine < 20; ++mine) {
        minefield.back()[3 + 4 * mine] = 'M';
    }
    Attempt attempt(demolition, minefield);
    EXPECT_EQ(attempt.go(".", 79).short_by(), 1);
    EXPECT_EQ(attempt.go(".").short_by(), 0);
    EXPECT_EQ(Attempt(demolition, {">A...", "...M.", "....."}).go("...D").short_by(), 20);
}

TEST(Feats, EveryScrapMustBeGathered) {
    Attempt attempt(good_as_new, {"......", ">>>>v.", "...A<.", "......"});
    EXPECT_EQ(attempt.go("UL").short_by(), 1);
    EXPECT_EQ(attempt.go(".").short_by(), 0);
}

TEST(Feats, ALongJumpIsOneLeap) {
    EXPECT_EQ(Attempt(long_jump, {">A====."}).go(".").short_by(), 0);
    EXPECT_EQ(Attempt(long_jump, {">A===.=."}).go("..").short_by(), 1);
}

TEST(Feats, ACrateThatHopsStartsThePortersCountAgain) {
    const auto after = [](const std::string& last) {
        std::string row = ">A";
        for (int crate = 0; crate < 11; ++crate) {
            row += "Xx.";
        }
        row += last;
        const std::string spare(row.size(), '.');
        return Attempt(porter, {spare, spare, row, spare, spare}).go(".", 39).short_by();
    };
    EXPECT_EQ(after("Xx......."), 0);
    EXPECT_EQ(after("X*..Xx...x.."), 1);
}

TEST(Feats, ARoadblockIsARivalInTheBody) {
    const Picture road{"v.v.v.v...",  //
                       "B.C.D.E...",  //
                       ">>>>>>>A..",  //
                       ".........."};
    EXPECT_EQ(Attempt(roadblock, road).step(".....").short_by(), 0) << "one follows the tail";
    EXPECT_EQ(Attempt(roadblock, road).step("..R..").short_by(), 1);
    EXPECT_EQ(Attempt(roadblock, {">A...", "...>B"}).step("..").short_by(), 3) << "an edge";
}

TEST(Feats, AMatchMustBeWon) {
    const auto after = [](Achievement which, std::string_view turns) {
        Attempt attempt(which, {">A*.", "....", ">B*."});
        attempt.state.rules.seconds = 0;
        return attempt.step(turns).short_by();
    };
    EXPECT_EQ(after(first_win, ".U"), 0);
    EXPECT_EQ(after(first_win, ".."), 1) << "a draw";
    EXPECT_EQ(after(three_hard, ".U"), 0);
    EXPECT_EQ(after(three_hard, "D."), 3);
}

}  // namespace
}  // namespace snake::career
