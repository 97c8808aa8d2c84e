#include "cli/terminal.hpp"

namespace snake::desktop {
namespace {

using testing::HasSubstr;

using Flags = Terminal;

TEST_F(Flags, HelpNamesEveryFlag) {
    const Outcome help = snake({"--help"});
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_EQ(help.errors, "");
    for (const char* word :
         {"--preset", "--board", "--edges", "--length", "--food", "--step-ms", "--speed", "--seed",
          "--data-dir", "--log", "--lang", "--skin", "simulate", "solve"}) {
        EXPECT_THAT(help.output, HasSubstr(word));
    }
}

TEST_F(Flags, SimulateHasItsOwnHelp) {
    const Outcome help = snake({"simulate", "--help"});
    EXPECT_EQ(help.exit_code, 0);
    EXPECT_THAT(help.output, HasSubstr("--moves"));
}

TEST_F(Flags, VersionIsTheProjects) {
    const Outcome version = snake({"--version"});
    EXPECT_EQ(version.exit_code, 0);
    EXPECT_THAT(version.output, HasSubstr(SNAKE_VERSION));
}

TEST_F(Flags, TheWindowNeedsADisplay) {
    expect_failure(snake({"--data-dir", "data"}), 1, "display");
}

TEST_F(Flags, AnUnwritableLogIsNamed) {
    expect_failure(snake({"--data-dir", "data", "--log", "no/such/folder.log"}), 2, "folder.log");
    std::filesystem::create_directory(folder.path() / "taken");
    expect_failure(snake({"--data-dir", "data", "--log", "taken"}), 2, "taken");
}

TEST_F(Flags, AWrongLanguageIsNamedBesideTheRightOnes) {
    const Outcome outcome = snake({"--data-dir", "data", "--lang", "klingon"});
    expect_failure(outcome, 2, "klingon");
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("ru"), HasSubstr("zh")));
}

TEST_F(Flags, AMissingOrBrokenSkinIsRefusedBeforeTheWindowOpens) {
    expect_failure(snake({"--data-dir", "data", "--skin", "tartan"}), 2, "tartan");
    const auto skin = folder.path() / "torn";
    std::filesystem::create_directory(skin);
    std::ofstream(skin / "skin.toml") << "[unclosed\n";
    expect_failure(snake({"--data-dir", "data", "--skin", skin}), 2, "skin.toml");
}

TEST_F(Flags, SimulateNeedsMoves) {
    expect_failure(snake({"simulate"}), 2, "--moves");
}

TEST_F(Flags, AMatchTakesNoTarget) {
    expect_failure(snake({"simulate", "--bot", "easy,hard", "--target", "5"}), 2, "--target");
    expect_failure(snake({"serve", "--bind", "127.0.0.1", "--port", "0", "--target", "5"}), 2,
                   "--target");
}

TEST_F(Flags, AWrongFlagLeavesAnOldLogAlone) {
    std::ofstream(folder.path() / "old.log") << "kept";
    expect_failure(snake({"--data-dir", "data", "--log", "old.log", "--length", "35"}), 2, "35");
    EXPECT_EQ(std::filesystem::file_size(folder.path() / "old.log"), 4);
}

TEST_F(Flags, EveryWrongFlagExitsWithOneLineThatNamesTheCause) {
    const std::vector<std::pair<Arguments, std::string>> mistakes{
        {{"--colour"}, "--colour"},
        {{"stray"}, "stray"},
        {{"--board"}, "--board"},
        {{"--preset", "jungle"}, "jungle"},
        {{"--preset", "two\nlines"}, "lines"},
        {{"--edges", "soft"}, "soft"},
        {{"--target", "0"}, "from 1 to 65536, or all"},
        {{"--target=-5"}, "-5"},
        {{"--target", "65537"}, "65537"},
        {{"--target", "most"}, "most"},
        {{"--board", "20"}, "20"},
        {{"--board", "20x"}, "20x"},
        {{"--board", "20x20x20"}, "20x20x20"},
        {{"--board", "1x20"}, "256"},
        {{"--board", "20x257"}, "257"},
        {{"--length", "0"}, "length"},
        {{"--length", "three"}, "three"},
        {{"--length", "35"}, "longer than its row"},
        {{"--length", "99999999999999999999"}, "99999999999999999999"},
        {{"--food", "0"}, "food"},
        {{"--food", "1.5"}, "1.5"},
        {{"--step-ms", "19"}, "19"},
        {{"--step-ms", "1001"}, "1001"},
        {{"--speed", "6"}, "--speed"},
        {{"--speed", "fast"}, "fast"},
        {{"--speed", "2", "--step-ms", "50"}, "--step-ms"},
        {{"--seed", "-1"}, "--seed"},
        {{"--seed", "18446744073709551616"}, "18446744073709551616"},
        {{"--seed", ""}, "--seed"},
    };
    for (const auto& [flags, cause] : mistakes) {
        for (Arguments arguments :
             {Arguments{"--data-dir", "data"}, {"simulate", "--moves", "."}}) {
            arguments.insert(arguments.end(), flags.begin(), flags.end());
            SCOPED_TRACE(testing::PrintToString(arguments));
            const Outcome outcome = snake(arguments);
            expect_failure(outcome, 2, cause);
            EXPECT_EQ(outcome.output, "");
        }
    }
}

using NearMiss = Terminal;

TEST_F(NearMiss, GetsAHint) {
    expect_failure(snake({"--preset", "gardn"}), 2, R"(did you mean "garden"?)");
    expect_failure(snake({"--mode", "portal"}), 2, R"(did you mean "portals"?)");
    expect_failure(snake({"--sede=3"}), 2, R"(did you mean "--seed"?)");
    expect_failure(snake({"score"}), 2, R"(did you mean "scores"?)");
    expect_failure(snake({"--port=3"}), 2, "see --help");
}

}  // namespace
}  // namespace snake::desktop
