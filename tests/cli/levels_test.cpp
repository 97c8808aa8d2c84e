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

}  // namespace
}  // namespace snake::desktop
