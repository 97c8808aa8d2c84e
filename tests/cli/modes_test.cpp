#include <fstream>

#include <fmt/format.h>

#include "cli/terminal.hpp"
#include "formats/names.hpp"

namespace snake::desktop {
namespace {

using formats::mode_names;
using testing::ContainsRegex;
using testing::HasSubstr;

class ModeFlag : public Terminal {
protected:
    Outcome play(const std::string& modes, const std::string& moves) const {
        return snake({"simulate", "--preset", "garden", "--mode", modes, "--moves", moves});
    }

    void write_level(const std::string& modes, const std::string& map) const {
        std::ofstream(folder.path() / "a.snakelevel")
            << fmt::format("snakelevel 1\nmodes: {}\nmap:\n{}", modes, map);
    }
};

TEST_F(ModeFlag, TheHelpAndTheManualNameEveryMode) {
    const std::string help = snake({"--help"}).output;
    std::ostringstream manual;
    manual << std::ifstream(SNAKE_MANUAL).rdbuf();
    for (const std::string_view name : mode_names.words) {
        const std::string word = fmt::format("[ \n]{}[ ,.\n]", name);
        EXPECT_THAT(help, ContainsRegex(word));
        EXPECT_THAT(manual.str(), ContainsRegex(word));
    }
}

TEST_F(ModeFlag, EachModePlaysAloneAndInAMatch) {
    for (const std::string_view word : mode_names.words) {
        const std::string name(word);
        EXPECT_EQ(states_in(play(name, "..").output).size(), 3U) << name;
        const Outcome match = snake({"simulate", "--preset", "garden", "--mode", name, "--bot",
                                     "easy,normal", "--match", "race", "--seconds", "5"});
        EXPECT_EQ(match.exit_code, 0) << name;
        EXPECT_THAT(match.output, HasSubstr(R"("ms_left":0,)")) << name;
    }
}

TEST_F(ModeFlag, ANearMissGetsAHint) {
    expect_failure(play("keys,miror", "."), 2, R"(did you mean "mirror")");
}

TEST_F(ModeFlag, EveryCommandRefusesAClashWithItsReason) {
    for (const Clash& clash : clashes) {
        const std::string_view one = mode_names[clash.one];
        const std::string_view other = mode_names[clash.other];
        expect_failure(play(fmt::format("{},zen,{}", other, one), "."), 2,
                       fmt::format("--mode: {} and {} cannot be played together: ", one, other));
    }
    expect_failure(snake({"--mode", "dice,harvest"}), 2, "how much food there is");
    expect_failure(snake({"serve", "--bind", "127.0.0.1", "--port", "0", "--mode", "dice,harvest"}),
                   2, "how much food there is");
}

TEST_F(ModeFlag, ALevelsOwnModesAreCheckedAloneAndWithTheFlags) {
    const Arguments level{"simulate", "--level", "a.snakelevel", "--moves", "."};
    write_level("dice, tally", ".....\n.>...\n.....\n.....\n");
    expect_failure(snake(level), 2, "a.snakelevel:2: modes: dice and tally cannot");

    write_level("mirror", "#####\n.>...\n#####\n");
    expect_failure(snake(level), 2, "no room for mirror");

    write_level("dice", ".....\n.>...\n.....\n.....\n");
    EXPECT_THAT(snake(level).output, HasSubstr(R"("kind":"die")"));
    expect_failure(snake({"--level", "a.snakelevel", "--mode", "harvest"}), 2,
                   "dice and harvest cannot");
}

TEST_F(ModeFlag, FFinishesZenWhereItStands) {
    const auto states = states_in(play("zen", "..f..").output);
    ASSERT_EQ(states.size(), 4U);
    EXPECT_EQ(states[3].phase, "over");
    EXPECT_TRUE(states[3].alive);
    EXPECT_EQ(states[3].body, states[2].body);

    const Outcome refused = play("fog", "..F");
    expect_failure(refused, 2, "only a round with zen can be finished");
    EXPECT_EQ(refused.output, "");
}

}  // namespace
}  // namespace snake::desktop
