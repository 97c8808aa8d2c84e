#include <array>

#include "formats/level_fixture.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

using testing::ElementsAre;

constexpr std::array level_samples{"level-v1.snakelevel", "nibbles.gnl", "courtyard.nsnake"};

Level sample_level(const std::string& name) {
    return read_level(level_sample(name), name);
}

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string changed;
    for (const char byte : text) {
        changed += byte == '\n' ? line_end : std::string_view(&byte, 1);
    }
    return changed;
}

std::string as_notepad_unicode(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char16_t unit : to_path(text).u16string()) {
        bytes += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    }
    return bytes;
}

TEST(LevelFormats, ReadTheSameHoweverTheyWereSaved) {
    for (const std::string name : level_samples) {
        const std::string text = level_sample(name);
        for (const std::string& saved :
             {"\xEF\xBB\xBF" + text, with_line_ends(text, "\r\n"), with_line_ends(text, "\r"),
              with_line_ends(text, " \t\n"), with_line_ends(text, "\n\n"),
              text.substr(0, text.size() - 1), as_notepad_unicode(with_line_ends(text, "\r\n"))}) {
            EXPECT_EQ(read_level(saved, name), sample_level(name)) << saved;
        }
    }
}

TEST(LevelFormats, CanAllBeSavedAsOurOwn) {
    for (const std::string name : level_samples) {
        EXPECT_TRUE(survives_saving(sample_level(name))) << name;
    }
}

TEST(LevelFormats, FoodFillsEverythingButASealedRoom) {
    for (const auto& [name, room] :
         {std::pair{"nibbles.gnl", Cell{6, 6}}, std::pair{"courtyard.nsnake", Cell{6, 3}}}) {
        auto setup = sample_level(name).setup;
        setup.rules.food = max_food;
        const Grid grid = initial_state(setup).grid;
        EXPECT_THAT(grid.find_all(Tile::sealed), ElementsAre(room));
        EXPECT_THAT(grid.find_all(Tile::free), ElementsAre());
    }
}

TEST(NibblesLevel, HasItsWallsAndStartsAndWraps) {
    const auto setup = sample_level("nibbles.gnl").setup;
    EXPECT_EQ(setup.level_name, "nibbles");
    EXPECT_EQ(setup.rules, (Rules{.board = {14, 8}, .length = 5, .step_ms = 75}));
    EXPECT_EQ(setup.walls.size(), 43U);
    EXPECT_THAT(setup.starts,
                ElementsAre(Start{{6, 2}, Direction::down}, Start{{2, 4}, Direction::right}));
}

TEST(NibblesLevel, WarpsAreTwoCellsWideAndKeepTheLane) {
    const Grid grid = initial_state(sample_level("nibbles.gnl").setup).grid;
    EXPECT_EQ(grid.warps().size(), 16U);
    EXPECT_EQ(grid.destination({1, 1}, Direction::right), (Cell{12, 5}));
    EXPECT_EQ(grid.destination({4, 2}, Direction::left), (Cell{9, 6}));
    EXPECT_EQ(grid.destination({11, 4}, Direction::down), (Cell{3, 3}));
    EXPECT_EQ(grid.destination({9, 1}, Direction::right), (Cell{9, 4})) << "one way";
    EXPECT_EQ(grid.destination({1, 5}, Direction::right), (Cell{2, 5})) << "random";
}

TEST(NibblesLevel, ReadsAsUtf16OnlyWithAByteOrderMark) {
    std::string little;
    std::string big;
    for (const char16_t unit : std::u16string(u"\uFEFF┏━━━━━━━\n.....▶..\n")) {
        little += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
        big += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
    }
    const Level clean = read_level("┏━━━━━━━\n.....▶..\n", "a.gnl");
    EXPECT_EQ(read_level(little, "a.gnl"), clean);
    EXPECT_EQ(read_level(big, "a.gnl"), clean);
    EXPECT_THAT(level_refusal(little.substr(2), "a.gnl"), testing::HasSubstr("save it as UTF-8"));
}

TEST(NibblesLevel, OldLettersMeanWhatTheNewSymbolsDo) {
    EXPECT_EQ(read_level("bcdefghijkl\namnop+aaaaa\naaaaaaaaaaa\n", "a.gnl"),
              read_level("┃━┗┛┏┓┻┣┫┳╋\n.▲◀▼▶......\n...........\n", "a.gnl"));
}

TEST(NibblesLevel, AWarpWithNoTwinHasARandomExit) {
    EXPECT_EQ(read_level("p...\n...T\n", "a.gnl"), read_level("p...\n...Q\n", "a.gnl"));
}

TEST(NibblesLevel, AWrongOneIsRefusedWithItsLine) {
    expect_refused("a.gnl", {{"p..\n.#.\n", 2, "'#' is no symbol"},
                             {"p..\n..\n", 2, "2 wide"},
                             {"p.Q\n...\n", 1, "2x2"},
                             {"p.b\n..Q\n", 2, "2x2"},
                             {"p..\n..r\n", 2, "has no warp 'R'"}});
}

TEST(NsnakeLevel, HasItsNameWallsAndStart) {
    const auto setup = sample_level("courtyard.nsnake").setup;
    EXPECT_EQ(setup.level_name, "Courtyard");
    EXPECT_EQ(setup.rules, (Rules{.board = {10, 6}}));
    EXPECT_EQ(setup.walls.size(), 36U);
    EXPECT_THAT(setup.starts, ElementsAre(Start{{3, 2}, Direction::right}));
}

TEST(NsnakeLevel, TheFirstRowSetsTheWidthAndTheLastStartCounts) {
    const auto setup = read_level("START\n#@x.\n#\n..@.##\nEND\nName=Late ; why", "a.nsnake").setup;
    EXPECT_EQ(setup.rules.board, (BoardSize{4, 3}));
    EXPECT_THAT(setup.walls, ElementsAre(Cell{0, 0}, Cell{0, 1}));
    EXPECT_THAT(setup.starts, ElementsAre(Start{{2, 2}, Direction::right}));
    EXPECT_EQ(setup.level_name, "Late");
}

TEST(NsnakeLevel, WithoutAStartTheSnakeIsInTheCorner) {
    EXPECT_THAT(read_level("start\n####\n#  #\nend", "a.nsnake").setup.starts,
                ElementsAre(Start{{1, 1}, Direction::right}));
}

TEST(NsnakeLevel, AWrongOneIsRefusedWithItsLine) {
    expect_refused("a.nsnake", {{"name=x\n####\n", 2, "before a line 'start'"},
                                {"start\n####\n# @#\n", 3, "before a line 'end'"},
                                {"start\nend\n", 1, "high, not 0"},
                                {"start\n####\n## #\nend", 3, "on a wall"},
                                {"start\n###\n#@#\nend", 3, "no cell for food"}});
}

TEST(NsnakeLevel, RowsThatDoNotPlayAsTheyLookGetAWarning) {
    const auto read = [](const std::string& rows) {
        return read_level("start\n" + rows + "\nend", "a.nsnake");
    };
    const Level open_left = read("#######\n  @   #\n#######");
    EXPECT_EQ(open_left, read("#######\n@...#..\n#######"));
    EXPECT_THAT(open_left.warnings,
                ElementsAre(testing::StartsWith("a.nsnake:3: the rows differ in width")));
    for (const char* rows : {"###\n#@..#", "####\n#@", "####\n    \n#@..", "###  \n  #@."}) {
        EXPECT_THAT(read(rows).warnings, ElementsAre(testing::StartsWith("a.nsnake:3: "))) << rows;
    }
    for (const char* rows : {"####\n#@  ", "  ####\n  #@.#", "####\n\n#@.# ", "####\n\u00A0@.#"}) {
        EXPECT_THAT(read(rows).warnings, testing::IsEmpty()) << rows;
    }
    EXPECT_EQ(read("####\n\u00A0@.#"), read("####\n.@.#"));
}

}  // namespace
}  // namespace snake::formats
