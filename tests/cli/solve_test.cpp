#include <fstream>
#include <regex>

#include "cli/terminal.hpp"

namespace snake::desktop {
namespace {

class Solve : public Terminal {
protected:
    /// Far too many ways lead through it to try them all.
    static std::string open_field() {
        std::string level = "target: 200\nmap:\n";
        for (int row = 0; row < 30; ++row) {
            level += std::string(30, '.') + "\n";
        }
        return level;
    }

    Outcome solve(const std::string& level, Arguments flags = {}) const {
        std::ofstream(folder.path() / "a.snakelevel") << "snakelevel 2\nedges: walls\n" << level;
        flags.insert(flags.begin(), {"solve", "a.snakelevel"});
        return snake(flags);
    }

    void expect_simulate_to_win(const std::string& level, Arguments flags = {}) const {
        const Outcome solved = solve(level, flags);
        std::smatch fields;
        ASSERT_TRUE(std::regex_match(solved.output, fields,
                                     std::regex(R"re(\{"steps":(\d+),"moves":"(.+)"\}\n)re")))
            << solved.errors;
        flags.insert(flags.begin(), {"simulate", "--level", "a.snakelevel", "--moves", fields[2]});
        const auto states = states_in(snake(flags).output);
        ASSERT_EQ(states.size(), std::stoul(fields[1]) + 1) << level;
        EXPECT_EQ(states.back().phase, "won") << level;
    }
};

TEST_F(Solve, PrintsOneLine) {
    const Outcome outcome = solve("goal: exit\nmap:\n..>.@\n####$\n");
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(outcome.output, "{\"steps\":3,\"moves\":\"..D.\"}\n");
    EXPECT_EQ(outcome.errors, "");
}

TEST_F(Solve, SimulatePlaysItsMovesOnTheSameSeed) {
    const std::string level = "target: 3\nmap:\n..>..\n.....\n.....\n.....\n";
    expect_simulate_to_win(level);
    expect_simulate_to_win("seed: 77\n" + level);
    expect_simulate_to_win(level, {"--seed", "5"});
}

TEST_F(Solve, ItsMovesHoldWhereTheRulesTurnTheSnake) {
    expect_simulate_to_win("modes: flip\nmap:\n.....\n..>@.\n.@..@\n...@.\n");
    expect_simulate_to_win("map:\n..>.↓\n.@..←\n");
    expect_simulate_to_win("modes: zen\nmap:\n@..>@\n#####\n");
}

TEST_F(Solve, SaysWhyItHasNoAnswer) {
    const Outcome none = solve("map:\n@..>@\n#####\n");
    expect_failure(none, 1, "a.snakelevel: there is no solution");
    EXPECT_EQ(none.output, "");
    expect_failure(solve(open_field(), {"--max-seconds", "1", "--max-memory", "4096"}), 1,
                   "the time limit of 1 s was reached");
    expect_failure(solve(open_field(), {"--max-seconds", "600", "--max-memory", "1"}), 1,
                   "the memory limit of 1 MiB was reached");
}

TEST_F(Solve, RefusesWhatItCannotTake) {
    expect_failure(solve("goal: outlast\nrival: easy\nmap:\n..>...\n......\n...<..\n"), 2,
                   "the level has a rival");
    expect_failure(solve("goal: win\n"), 2, "a.snakelevel:3: goal");
    expect_failure(solve(open_field(), {"--max-seconds", "0"}), 2, "--max-seconds");
    expect_failure(snake({"solve", "missing.snakelevel"}), 2, "missing.snakelevel");
    expect_failure(snake({"solve"}), 2, "FILE");
}

TEST_F(Solve, ItsHelpStatesTheLimits) {
    const std::string help = snake({"solve", "--help"}).output;
    EXPECT_THAT(help, testing::HasSubstr("The time limit, 10 by default"));
    EXPECT_THAT(help, testing::HasSubstr("The memory limit, 256 MiB by default"));
}

}  // namespace
}  // namespace snake::desktop
