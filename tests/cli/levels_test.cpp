#include <fstream>

#include "cli/terminal.hpp"

namespace snake::desktop {
namespace {

class LevelFlag : public Terminal {
protected:
    Outcome play(const std::string& file, const std::string& moves) const {
        return snake({"simulate", "--level", file, "--moves", moves});
    }

    std::vector<Position> heads(const std::string& sample, const std::string& moves) const {
        std::vector<Position> path;
        for (const StateLine& state : states_in(play(SNAKE_SAMPLES "/" + sample, moves).output)) {
            path.push_back(state.head());
        }
        return path;
    }
};

TEST_F(LevelFlag, PlaysOurOwnFormatThroughAWarp) {
    EXPECT_EQ(heads("level-v1.snakelevel", ".U.R."),
              (std::vector<Position>{{2, 2}, {3, 2}, {3, 1}, {9, 3}}));
}

TEST_F(LevelFlag, PlaysANibblesLevelThroughAWarp) {
    EXPECT_EQ(heads("nibbles.gnl", "L..."),
              (std::vector<Position>{{6, 2}, {5, 2}, {4, 2}, {9, 6}}));
}

TEST_F(LevelFlag, PlaysAnNsnakeLevelIntoAWall) {
    const auto states = states_in(play(SNAKE_SAMPLES "/courtyard.nsnake", "..").output);
    ASSERT_EQ(states.size(), 3U);
    EXPECT_EQ(states[1].head(), (Position{4, 2}));
    EXPECT_EQ(states[2].phase, "over");
}

TEST_F(LevelFlag, AWrongFileIsRefusedWithItsNameLineAndCause) {
    std::ofstream(folder.path() / "a.snakelevel") << "snakelevel 1\r\n\r\nedges: soft\r\n";
    expect_failure(play("a.snakelevel", "."), 2, "a.snakelevel:3: edges: expected wrap or walls");
    expect_failure(play("missing.gnl", "."), 2, "missing.gnl");
}

TEST_F(LevelFlag, AHugeFileIsRefusedUnread) {
    std::ofstream(folder.path() / "huge.gnl").put('.');
    std::filesystem::resize_file(folder.path() / "huge.gnl", std::uintmax_t{1} << 32U);
    expect_failure(play("huge.gnl", "."), 2, "huge.gnl");
}

TEST_F(LevelFlag, AWarningGoesToStandardErrorAndTheLevelPlays) {
    std::ofstream(folder.path() / "a.snakelevel") << "snakelevel 1\nname: \xCB\xE0\nmap:\n>..\n...";
    const Outcome outcome = play("a.snakelevel", ".");
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(states_in(outcome.output).size(), 2U);
    EXPECT_EQ(outcome.errors,
              "snake: a.snakelevel:2: the name cannot be read: the file must be saved as UTF-8\n");
}

class LevelWithAGoal : public Terminal {
protected:
    static constexpr const char* with_exit = "goal: exit\nmap:\n..>.@.@$\n........\n........\n";
    static constexpr const char* with_rival =
        "goal: outlast\nrival: "
        "hard\nmap:\n..>.........\n............\n............\n.........>..\n";

    Outcome run_on(const std::string& level, Arguments arguments) const {
        std::ofstream(folder.path() / "a.snakelevel") << "snakelevel 2\nedges: walls\n" << level;
        arguments.insert(arguments.end(), {"--level", "a.snakelevel"});
        return snake(arguments);
    }
};

TEST_F(LevelWithAGoal, StateLinesSayHowFarItIs) {
    const Outcome outcome = run_on(with_exit, {"simulate", "--moves", "....."});
    EXPECT_THAT(outcome.output,
                testing::HasSubstr(R"("goal":{"kind":"exit","done":1,"needed":2})"));
    EXPECT_THAT(outcome.output, testing::HasSubstr(R"({"kind":"exit","cell":[7,0]})"));
    EXPECT_EQ(states_in(outcome.output).back().phase, "won");
}

TEST_F(LevelWithAGoal, ItsRivalSteersBesideTypedMoves) {
    // Left to itself, the rival would meet the wall in the third step.
    const auto states = states_in(run_on(with_rival, {"simulate", "--moves", "...."}).output);
    ASSERT_EQ(states.size(), 5U);
    EXPECT_EQ(states.back().phase, "playing");
    EXPECT_EQ(states.back().head(), (Position{6, 0}));
}

TEST_F(LevelWithAGoal, OneBotTakesThePlayersSeat) {
    const Outcome outcome = run_on(with_rival, {"simulate", "--bot", "easy", "--games", "1"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("seat 0 (easy)"));
    EXPECT_THAT(outcome.errors, testing::HasSubstr("seat 1 (hard)"));
}

TEST_F(LevelWithAGoal, ABotIsStoppedWhereBothSnakesCircleForEver) {
    const Outcome outcome =
        run_on("goal: outlast\nrival: hard\nfood: 0\nmap:\n..>..#..>..\n.....#.....\n",
               {"simulate", "--bot", "hard", "--games", "1"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, testing::HasSubstr("stopped early: 1"));
}

TEST_F(LevelWithAGoal, AMatchHasOnlyItsMaze) {
    for (const char* level : {with_exit, with_rival}) {
        const Outcome outcome =
            run_on(level, {"simulate", "--bot", "easy,easy", "--food", "2", "--max-steps", "1"});
        EXPECT_EQ(outcome.exit_code, 0) << outcome.errors;
        EXPECT_THAT(outcome.output, testing::HasSubstr(R"("round":1)"));
        EXPECT_THAT(outcome.output, testing::Not(testing::HasSubstr(R"("kind":)")));
    }
}

TEST_F(LevelWithAGoal, TheTargetFlagSaysHowManyFoodsOpenTheExit) {
    for (const auto& [target, needed] : {std::pair{"1", "1"}, std::pair{"all", "2"}}) {
        EXPECT_THAT(run_on(with_exit, {"simulate", "--target", target, "--moves", ""}).output,
                    testing::HasSubstr(std::string(R"("needed":)") + needed));
    }
}

TEST_F(LevelWithAGoal, FlagsThatDoNotSuitItAreRefused) {
    const auto simulate = [&](const std::string& level, const char* flag, const char* value) {
        return run_on(level, {"simulate", flag, value, "--moves", "."});
    };
    expect_failure(simulate(with_exit, "--target", "3"), 2, "the goal needs 3 on the map, not 2");
    expect_failure(simulate(with_rival, "--target", "3"), 2, "'outlast', which counts no foods");
    expect_failure(simulate(std::string("food: 1\n") + with_exit, "--target", "all"), 2,
                   "its exit needs a number");
    expect_failure(simulate(with_exit, "--food", "3"), 2, "--food: the level serves none");
    expect_failure(simulate(with_exit, "--mode", "dice"), 2, "dice");
    expect_failure(simulate(with_rival, "--mode", "zen"), 2, "none can be outlasted");
    expect_failure(simulate(std::string("puzzle: yes\n") + with_exit, "--mode", "fog"), 2,
                   "--mode: a puzzle has only its own modes");
    expect_failure(run_on(std::string("puzzle: yes\n") + with_exit, {"--autopilot"}), 2,
                   "--autopilot does not play puzzles");
}

}  // namespace
}  // namespace snake::desktop
