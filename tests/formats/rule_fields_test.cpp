#include "formats/rule_fields.hpp"

#include <gmock/gmock.h>

#include "formats/level/level.hpp"
#include "formats/replay/file.hpp"

namespace snake::formats {
namespace {

/// No rule of the first formats is at its default.
constexpr Rules unusual_rules() {
    return {{9, 8},
            Edges::walls,
            2,
            Direction::up,
            50,
            true,
            4,
            true,
            {Mode::bonus, Mode::fog},
            5,
            Versus::score_race,
            3,
            60};
}

TEST(RuleFields, CoverEveryRule) {
    Rules unusual = unusual_rules();
    unusual.goal = Goal::survive;
    unusual.steps_to_last = 70;
    unusual.puzzle = true;
    unusual.lives = 7;
    Rules copy;
    for (const RuleField& rule : rule_fields) {
        EXPECT_NE(rule.write(unusual), rule.write(Rules{})) << rule.name;
        EXPECT_TRUE(rule.read(rule.write(unusual), copy)) << rule.name;
        EXPECT_TRUE(rule.is_within_limits(copy)) << rule.name;
    }
    EXPECT_EQ(copy, unusual);
}

TEST(RuleFields, TheTextThatKeysTheScoreTablesNeverChanges) {
    const snake::Setup setup{.rules = unusual_rules(),
                             .seed = 7,
                             .seats = 2,
                             .walls = {{3, 0}, {4, 0}, {0, 0}},
                             .warps = {{{1, 1}, Cell{7, 6}}, {{2, 1}, std::nullopt}},
                             .starts = {{{3, 3}, Direction::left}, {{5, 5}, Direction::down}},
                             .level_name = "Четыре \"100%\"",
                             .challenge = "daily 2026-03-14",
                             .players = {"@Ann", "hard"},
                             .version = 1};
    EXPECT_EQ(write_setup(setup), R"(rules 1
board 9x8
edges walls
length 2
heading up
step-ms 50
rising-speed yes
food 4
mixed-fruit yes
seed 7
seats 2
walls 3.2#5<#
warps 1,1>7,6;2,1>?;
starts 3,3>left;5,5>down;
modes bonus,fog
target 5
level "Четыре %22100%25%22"
challenge "daily 2026-03-14"
match race
rounds 3
seconds 60
player-1 "@Ann"
player-2 "hard"
)");
}

TEST(RuleFields, ALevelKeepsItsOrderOfKeys) {
    const Level level{{.rules = unusual_rules(), .seed = 7, .level_name = "a"}, true, Par{9, 8}};
    EXPECT_THAT(
        write_level(level),
        testing::StartsWith("snakelevel 1\nname: a\nedges: walls\ntarget: 5\nspeed: rising\n"
                            "length: 2\nheading: up\nfood: 4\nfruit: mixed\n"
                            "modes: bonus,fog\nseed: 7\npar: 9 8\nmap:\n"));
}

}  // namespace
}  // namespace snake::formats
