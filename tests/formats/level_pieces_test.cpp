#include <random>

#include "formats/replay/file.hpp"
#include "formats/state_line.hpp"
#include "level_fixture.hpp"
#include "support/random_round.hpp"

namespace snake::formats {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

Level stored_level(const std::string& name) {
    return read_level(level_sample(name), name);
}

TEST(LevelFormatTwo, TheSampleHasEveryPiece) {
    using enum Placed::Kind;
    const Level level = stored_level("level-v2.snakelevel");
    EXPECT_EQ(level.author, "The Snake team");
    EXPECT_EQ(level.setup.scenery, Scenery::shore);
    EXPECT_EQ(level.setup.rules.goal, Goal::exit);
    EXPECT_EQ(level.setup.rules.food, 0);
    EXPECT_EQ(level.setup.rules.modes, Modes{Mode::bonus});
    EXPECT_THAT(level.setup.placed,
                testing::UnorderedElementsAreArray<Placed>({{food, {1, 2}},
                                                            {food, {9, 0}, 1},
                                                            {food, {9, 2}, 2},
                                                            {food, {11, 1}, 12},
                                                            {key, {1, 0}, 1},
                                                            {key, {3, 0}, 2},
                                                            {key, {5, 0}, 3},
                                                            {door, {7, 1}, 1},
                                                            {door, {7, 3}, 2},
                                                            {door, {7, 5}, 3},
                                                            {crate, {12, 2}},
                                                            {goal, {12, 4}},
                                                            {bridge, {7, 7}},
                                                            {mine, {10, 5}},
                                                            {hunter, {10, 7}},
                                                            {exit, {13, 7}},
                                                            {arrow, {1, 5}, 0, Direction::up},
                                                            {arrow, {2, 5}, 0, Direction::right},
                                                            {arrow, {3, 5}, 0, Direction::down},
                                                            {arrow, {4, 5}, 0, Direction::left},
                                                            {arrow, {2, 3}, 0, Direction::right}}));
}

TEST(LevelFormatTwo, APuzzleHasOneParAndALevelMaySeatRivals) {
    const Level puzzle = stored_level("puzzle-v2.snakelevel");
    EXPECT_TRUE(puzzle.setup.rules.puzzle);
    EXPECT_EQ(puzzle.par, (Par{7, 7}));
    const Level duel = stored_level("rivals-v2.snakelevel");
    EXPECT_EQ(duel.setup.seats, 3);
    EXPECT_THAT(rivals_of(duel.setup), ElementsAre(BotKind::easy, BotKind::hard));
}

TEST(LevelFormatTwo, TheSamplesAreWrittenAsTheyAre) {
    for (const char* name :
         {"level-v2.snakelevel", "puzzle-v2.snakelevel", "rivals-v2.snakelevel"}) {
        EXPECT_EQ(write_level(stored_level(name)), level_sample(name));
    }
}

TEST(LevelFormatTwo, IsWrittenOnlyWhereItIsNeeded) {
    Level level = stored_level("level-v1.snakelevel");
    EXPECT_THAT(write_level(level), StartsWith("snakelevel 1\n"));
    level.author = "Me; and = you";
    EXPECT_THAT(write_level(level), StartsWith("snakelevel 2\n"));
    EXPECT_TRUE(survives_saving(level));
}

TEST(LevelFormatTwo, KeysMayBeTypedLoosely) {
    const Level level = read_level(
        "SnakeLevel 2\r\nGOAL = Fill ; all of it\r\nScenery: SNOW \r\nPiece = 2 , 0  "
        "ROOM\r\npiece:3,1 Arrow\tLEFT\r\nmap:\r\n..>_\r\n....\r\n",
        "a.snakelevel");
    EXPECT_EQ(level.setup.scenery, Scenery::snow);
    EXPECT_THAT(level.setup.placed, Contains(Placed{Placed::Kind::room, {2, 0}}));
    EXPECT_THAT(level.setup.placed,
                Contains(Placed{Placed::Kind::arrow, {3, 1}, 0, Direction::left}));
}

TEST(LevelFormatTwo, AWrongKeyIsRefusedWithItsLine) {
    const auto with = [](const std::string& keys) {
        return "snakelevel 2\n" + keys + "\nmap:\n..>...\n.#....\n......\n";
    };
    expect_refused(
        "a.snakelevel",
        {
            {with("scenery: shoer"), 2, "did you mean \"shore\"?"},
            {with("goal: win"), 2, "expected eat or order or exit"},
            {with("author: " + std::string(41, 'x')), 2, "at most 40 characters"},
            {with("goal: exit"), 2, "'exit' needs an exit"},
            {with("goal: order"), 2, "needs numbered food"},
            {with("goal: fill"), 2, "needs a room"},
            {with("goal: survive"), 2, "needs a number of steps"},
            {with("goal: outlast"), 2, "needs a rival"},
            {with("steps: 50"), 2, "needs 'goal: survive'"},
            {with("rival: easy"), 2, "needs 'goal: outlast'"},
            {with("goal: outlast\nrival: autopilot"), 3, "expected easy or normal or hard"},
            {with("goal: outlast\nrival:"), 3, "expected easy"},
            {with("goal: outlast\nrival: easy easy easy easy easy easy easy easy"), 3, "at most 7"},
            {with("goal: outlast\nrival: easy\npuzzle: yes"), 4, "no rival"},
            {with("goal: survive\nsteps: 9\ntarget: 3"), 4, "needs the goal eat, order or exit"},
            {with("food: 0"), 2, "needs food on the map"},
            {with("puzzle: yes"), 2, "needs food on the map"},
            {with("piece: crate"), 2, "expected a cell"},
            {with("piece: 4,1 arrow"), 2, "expected a cell"},
            {with("piece: 6,1 food"), 2, "off the map"},
            {with("piece: 1,1 food"), 2, "the food at (1, 1) lies on a taken cell"},
            {with("piece: 2,0 mine"), 2, "lies on a start"},
            {with("piece: 4,1 key"), 2, "cannot have the number 0"},
            {with("piece: 4,1 food 100"), 2, "cannot have the number 100"},
            {with("piece: 4,1 food\npiece: 4,1 mine"), 3,
             "the mine at (4, 1) lies on a taken cell"},
            {with("modes: dice\npiece: 4,1 food 1"), 2, "dice and tally cannot be played together"},
        });
}

TEST(LevelFormatTwo, AWrongMapIsRefusedWithItsRow) {
    const auto with = [](const std::string& keys, const std::string& row) {
        return "snakelevel 2\n" + keys + "\nmap:\n..>...\n" + row + "\n......\n";
    };
    expect_refused(
        "a.snakelevel",
        {
            {with(";", "..|..."), 5, "'|' is not one of"},
            {with(";", "..$..."), 5, "needs the goal 'exit' (column 3)"},
            {with(";", ".._..."), 5, "needs the goal 'fill'"},
            {with(";", "(.]..."), 5, "the door at (2, 1) has no key"},
            {with(";", ".1..1."), 5, "has the number of another"},
            {with(";", "..+..."), 5, "needs a crate of its own"},
            {with("modes: layers", "..@..."), 2, "modes: layers serves food of its own"},
            {with("modes: crates", ".%.+.."), 2, "modes: crates serves food of its own"},
            {with("modes: zen\ngoal: outlast\nrival: easy", "..>..."), 2, "none can be outlasted"},
            {with("piece: 2,1 exit\ngoal: exit", "..~..."), 2, "lies under a bridge"},
            {with("target: 2", "..@..."), 2, "needs 2 on the map, not 1"},
            {with("goal: fill", "@_____"), 2, "needs 2 on the map, not 1"},
            {"snakelevel 2\nedges: walls\nmap:\n..>#.\n...#@\n", 5, "is walled off"},
        });
}

TEST(LevelFormatTwo, AFileOfFormatOneIsToldWhatItNeeds) {
    expect_refused("a.snakelevel",
                   {
                       {"snakelevel 1\nauthor: Me\nmap:\n..>.\n....\n", 2, "needs 'snakelevel 2'"},
                       {"snakelevel 1\nmap:\n..>.\n.@..\n", 4, "needs 'snakelevel 2'"},
                       {"snakelevel 1\nfood: 0\nmap:\n..>.\n....\n", 2, "from 1 to"},
                   });
}

TEST(LevelFormatTwo, PlacesAtMost1024Things) {
    std::string map = "snakelevel 2\nmap:\n..>" + std::string(253, '.') + "\n";
    for (int row = 0; row < 4; ++row) {
        map += std::string(256, '@') + "\n";
    }
    EXPECT_EQ(level_refusal(map, "a.snakelevel"), "accepted");
    EXPECT_THAT(level_refusal(map + "@" + std::string(255, '.'), "a.snakelevel"),
                StartsWith("a.snakelevel:8: a level places at most 1024 things"));
}

TEST(LevelFormatTwo, AnyLevelReadsBackAndSoDoesItsReplay) {
    int tried = 0;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        std::mt19937_64 random(seed);
        const Level level{.setup = test::random_level(random), .fixed_seed = true};
        try {
            initial_state(level.setup);
        } catch (const SetupError&) {
            continue;
        }
        ++tried;
        EXPECT_TRUE(survives_saving(level)) << write_level(level);
        const Replay round{test::random_round(level.setup, 30, random)};
        const std::string text = write_replay(round);
        EXPECT_THAT(text, StartsWith("snakereplay 3\n"));
        EXPECT_EQ(read_replay(text, "a").recording, round.recording) << text;
    }
    EXPECT_GT(tried, 60);
}

TEST(LevelFormatTwo, AStateLineHasTheGoal) {
    EXPECT_THAT(
        state_line(initial_state(stored_level("puzzle-v2.snakelevel").setup)),
        HasSubstr(
            R"("goal":{"kind":"exit","done":0,"needed":2},"pieces":[{"kind":"exit","cell":[1,2]}])"));
}

}  // namespace
}  // namespace snake::formats
