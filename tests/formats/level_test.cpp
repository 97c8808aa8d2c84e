#include <random>

#include <fmt/format.h>

#include "formats/level_fixture.hpp"

namespace snake::formats {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

Level native(std::string_view keys, std::string_view map = ">..\n...\n") {
    return read_level(fmt::format("snakelevel 1\n{}\nmap:\n{}", keys, map), "dir/a.snakelevel");
}

WrongLevel wrong_key(std::string_view line, std::string cause) {
    return {fmt::format("snakelevel 1\n{}\nmap:\n>.\n..\n", line), 2, std::move(cause)};
}

WrongLevel wrong_map(std::string_view map, int row, std::string cause) {
    return {fmt::format("snakelevel 1\nmap:\n{}", map), 2 + row, std::move(cause)};
}

std::string open_rows(int width, int height) {
    std::string rows;
    for (int row = 0; row < height; ++row) {
        rows.append(width, '.').push_back('\n');
    }
    return rows;
}

TEST(LevelFile, TheSampleOfFormatOneHasEveryKeyAndSymbol) {
    const Level level = read_level(level_sample("level-v1.snakelevel"), "a.snakelevel");
    Rules rules{{12, 7}, Edges::walls, 2, Direction::left, 90, false, 2, true, {}, 10};
    rules.modes.set(Mode::bonus);
    rules.modes.set(Mode::fog);
    EXPECT_EQ(level.setup.rules, rules);
    EXPECT_EQ(level.setup.level_name, "Четыре rooms; 四");
    EXPECT_EQ(level.setup.seed, 7U);
    EXPECT_TRUE(level.fixed_seed);
    EXPECT_EQ(level.par, (Par{220, 180}));
    EXPECT_EQ(level.setup.walls.size(), 34U);
    EXPECT_THAT(level.setup.starts,
                ElementsAre(Start{{2, 2}, Direction::right}, Start{{10, 2}, Direction::down},
                            Start{{8, 4}, Direction::up}, Start{{8, 5}, Direction::left}));
    EXPECT_THAT(level.setup.warps,
                UnorderedElementsAre(Warp{{4, 1}, Cell{8, 3}}, Warp{{8, 3}, Cell{4, 1}},
                                     Warp{{2, 3}, Cell{5, 3}}, Warp{{2, 4}, Cell{5, 3}},
                                     Warp{{9, 1}, std::nullopt}, Warp{{1, 5}, Cell{2, 2}}));
    EXPECT_TRUE(survives_saving(level));
}

TEST(LevelFile, WhatIsLeftOutIsAsInClassicAndTheNameIsTheFiles) {
    EXPECT_EQ(native("", "....\n....\n"), (Level{{.rules = {.board = {4, 2}}, .level_name = "a"}}));
}

TEST(LevelFile, KeysMayBeTypedLoosely) {
    EXPECT_EQ(read_level("; mine\n SnakeLevel  1\nEDGES = Walls ; hard\nSpeed:90MS\npar: 9, 8\n"
                         "Map: ; below\n  V..\n; between\n\n  ...",
                         "A.SNAKELEVEL"),
              native("name: A\nedges: walls\nspeed: 90 ms\npar: 9 8", "v..\n...\n"));
}

TEST(LevelFile, OpensWithItsNameOrACommentInAnOldCodePage) {
    EXPECT_EQ(native("; caf\xE9\nfood: 2 ; caf\xE9"), native("food: 2"));
    EXPECT_EQ(native("name: caf\xE9").setup.level_name, "caf\uFFFD");
    EXPECT_EQ(read_level("name=caf\xE9\nstart\n..\n..\nend", "a.nsnake").setup.level_name,
              "caf\uFFFD");
}

TEST(LevelFile, SpeedIsALevelOrRising) {
    EXPECT_EQ(native("speed: 1").setup.rules.step_ms, 300);
    EXPECT_EQ(native("speed: 5").setup.rules.step_ms, 75);
    EXPECT_TRUE(native("speed: Rising").setup.rules.rising_speed);
    EXPECT_TRUE(survives_saving(native("speed: rising\nseed: 0")));
}

TEST(LevelFile, AWrongHeaderIsRefusedWithItsLine) {
    expect_refused("a.snakelevel",
                   {{"", 1, "empty"},
                    {"\n; only this", 2, "begins with 'snakelevel 1'"},
                    {"snakelevel 3\nlava: yes", 1, "newer version"},
                    {"snakelevel 1\nname: x\n", 2, "before a line 'map:'"},
                    {"snakelevel 1\nfood: 1\n\nFOOD: 2\n", 4, "food: an earlier line"},
                    {"snakelevel 1\nmap: >.\n..\n..", 2, "on the line after"},
                    wrong_key("####", "expected 'key: value'"),
                    wrong_key("colour: red", "colour: not one of the keys name,"),
                    wrong_key(": red", "not one of the keys name,"),
                    wrong_key("edges: soft", "edges: expected wrap or walls, not 'soft'"),
                    wrong_key("length: 0", "from 1 to 256"),
                    wrong_key("target: 99999999999", "from 0 to 65536"),
                    wrong_key("speed: 6", "1 to 5, rising"),
                    wrong_key("speed: 5 ms", "from 20 to 1000"),
                    wrong_key("modes: lava", "lava"),
                    wrong_key("seed: -1", "seed: expected a number"),
                    wrong_key("par: 180 220", "two stars"),
                    wrong_key("par: 180", "two stars"),
                    wrong_key(fmt::format("name: {:x<41}", ""), "at most 40"),
                    wrong_key("warp: 1,1", "two cells"),
                    wrong_key("warp: 1,1 > 0,1", "no '*' at this entry"),
                    {"snakelevel 1\nwarp: 1,1 > 2,0\nmap:\n>.\n.*", 2, "off the map"}});
}

TEST(LevelFile, AWrongMapIsRefusedWithItsRow) {
    expect_refused(
        "a.snakelevel",
        {wrong_map("", 0, "2 to 256 cells high, not 0"),
         wrong_map(">..\n..\n", 2, "2 wide, and the map's first is 3"),
         wrong_map(">..\n.█.\n", 2, "'█' is not one of"), wrong_map(">..\n. .\n", 2, "(column 2)"),
         wrong_map(">.\n..\nfood: 2", 3, "belongs above 'map:'"),
         wrong_map(">..\n.A.\n", 2, "a second 'A' or an exit 'a'"),
         wrong_map(">AA\n.A.\n", 2, "a third 'A'"), wrong_map(">..\n.a.\n", 2, "has no warp 'A'"),
         wrong_map(">Aa\n.a.\n", 2, "a second exit"),
         wrong_map(">..\n.*.\n", 2, "'warp: 1,1 > x,y'"),
         wrong_map(">>>>>\n>>>>.\n", 2, "at most 8 starts"),
         wrong_map("###.\n#>#.\n###.\n", 2, "no cell for food"),
         wrong_map("....\n..#.\n", 0, "the map has no start"),
         wrong_map(open_rows(257, 2), 1, "wide, not 257"),
         wrong_map(open_rows(2, 300), 257, "high, not 300")});
}

TEST(LevelFile, TheLimitsAreExact) {
    std::string text = write_level(native("", open_rows(256, 256)));
    text.resize(max_level_bytes, ' ');
    EXPECT_EQ(read_level(text, "a.snakelevel").setup.rules.board, (BoardSize{256, 256}));
    EXPECT_EQ(level_refusal(text + ' ', "a.snakelevel"),
              "a.snakelevel: a level can be at most 1 MB");
}

TEST(LevelFile, OnlyThreeEndingsAreLevels) {
    EXPECT_TRUE(is_level_file("a.SnakeLevel") && is_level_file("a.GNL") &&
                is_level_file("a.nsnake"));
    EXPECT_FALSE(is_level_file("a.snakelevel.txt"));
    EXPECT_THAT(level_refusal("snakelevel 1", "a.txt"), HasSubstr("must end in .snakelevel"));
}

TEST(LevelWriter, DrawsWarpsAsLettersAndListsOnlyTheRest) {
    const std::string text =
        "snakelevel 1\nname: a\nspeed: 2\nwarp: 3,1 > 0,0\nmap:\n>A.B?\nAb.*B\n";
    const Level level = native("speed: 2\nwarp: 3,1>0,0", ">X.K?\nXk.*K\n");
    EXPECT_EQ(write_level(level), text);
}

TEST(LevelWriter, ANameStaysOneLineOfText) {
    Level level = native("");
    level.setup.level_name = " a\nmap:\r\xFF; = ";
    EXPECT_EQ(read_level(write_level(level), "b.snakelevel").setup.level_name, "a map: \uFFFD; =");
}

TEST(LevelWriter, RefusesWhatNoMapCanHold) {
    for (const Cell wall : {Cell{0, 0}, Cell{3, 0}}) {
        Level level = native("");
        level.setup.walls = {wall};
        EXPECT_THROW(write_level(level), InputError);
    }
}

TEST(LevelWriter, AnyTangleOfWarpsReadsBack) {
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        Level level = native("length: 1", ">...........\n" + open_rows(12, 11));
        std::vector<Cell> cells = initial_state(level.setup).grid.find_all(Tile::free);
        std::erase(cells, Cell{1, 0});
        std::ranges::shuffle(cells, random);
        for (int index = 0; index < round; index += 2) {
            const Cell anywhere = cells[random() % cells.size()];
            const bool pair = random() % 2 == 0;
            level.setup.warps.push_back({cells[index], pair ? cells[index + 1] : anywhere});
            level.setup.warps.push_back({cells[index + 1], cells[index]});
        }
        ASSERT_TRUE(survives_saving(level)) << write_level(level);
    }
}

TEST(LevelFile, AnyKindOfSpaceIsASpaceButANameKeepsItsOwn) {
    const std::string clean =
        " snakelevel 1 \n \n ; a\nname :x\nmodes : bonus, fog \nspeed: 90 ms\npar: 9 8\n"
        "warp: 1, 1 > 2 0\nmap: \n >.. \n \n.*.\n ";
    for (const char* space : {"\t", "\u00A0", "\u202F", "\u3000"}) {
        std::string text;
        for (const char letter : clean) {
            text += letter == ' ' ? std::string(space) : std::string(1, letter);
        }
        EXPECT_EQ(read_level(text, "a.snakelevel"), read_level(clean, "a.snakelevel"));
    }
    const Level named = native("name: A\u00A0B\u3000");
    EXPECT_EQ(named.setup.level_name, "A\u00A0B\u3000");
    EXPECT_TRUE(survives_saving(named));
}

TEST(LevelFile, AnOldCodePageIsNamedWhereItDoesHarm) {
    EXPECT_THAT(native("food: 2\nname: caf\xE9").warnings,
                ElementsAre("dir/a.snakelevel:3: the name cannot be read: the file must be saved "
                            "as UTF-8"));
    EXPECT_THAT(read_level("name=caf\xE9\nstart\n..\n..\nend", "a.nsnake").warnings,
                ElementsAre(HasSubstr("a.nsnake:1: the name")));
    EXPECT_THAT(native("; caf\xE9\nname: \uFFFD\nfood: 2 ; caf\xE9").warnings, testing::IsEmpty());
    expect_refused("a.snakelevel", {{"snakelevel\xA0 1", 1, "saved as UTF-8"},
                                    wrong_key("speed:\xA0 3", "saved as UTF-8")});
    expect_refused("a.gnl", {{"p..\n\xC4\xC4\xC4", 2, "saved as UTF-8"}});
}

TEST(LevelFile, WordsAmongTheRowsAreNamedAsNoRow) {
    expect_refused("a.snakelevel",
                   {wrong_map(">.....\n......\n\nThanks", 4, "'Thanks' is no row of the map"),
                    wrong_map(">.....\n......\nThanks", 3, "'Thanks' is no row"),
                    wrong_map(">..\n...\n-- \nAda", 3, "'--' is no row"),
                    wrong_map(">..\n...\n\nSent from my phone.", 4, "is no row"),
                    wrong_map(">..\n...\nPS: enjoy", 3, "is no row"),
                    wrong_map("My maze\n>..\n...", 1, "'My maze' is no row"),
                    wrong_map(">...\nABAC", 2, "the warp 'B'")});
    expect_refused("a.gnl", {{"p..\n...\n\nThanks", 4, "'Thanks' is no row"}});
}

TEST(LevelFile, ANearMissGetsAHint) {
    expect_refused("a.snakelevel", {wrong_key("edge: walls", R"(did you mean "edges"?)"),
                                    wrong_key("mpa:", R"(did you mean "map"?)"),
                                    wrong_key("modes: fog, posion", R"(did you mean "poison"?)")});
}

}  // namespace
}  // namespace snake::formats
