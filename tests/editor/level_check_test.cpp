#include "editor/level_check.hpp"

#include <gmock/gmock.h>

#include "editor/tools_fixture.hpp"

namespace snake::editor {
namespace {

using testing::ElementsAre;

LevelCheck check_of(const std::string& rows) {
    return LevelCheck(EditableLevel(formats::read_level(
        "snakelevel 2\nedges: walls\nlength: 1\nmap:\n" + rows, "a.snakelevel")));
}

TEST(Reach, ADoorOpensOnlyToAKeyThatCanBeHad) {
    EXPECT_EQ(check_of(">.()[.]@\n####.###\n").flaw(), std::nullopt);
    const LevelCheck locked_in = check_of(">.)(.@\n..####\n");
    EXPECT_EQ(locked_in.flaw(), Flaw::out_of_reach);
    EXPECT_THAT(locked_in.out_of_reach, ElementsAre(Cell{3, 0}, Cell{5, 0}));
    EXPECT_TRUE(locked_in.playable());
}

TEST(Reach, ABridgeIsLeaptAndNotTurnedOn) {
    const LevelCheck check = check_of(">.~~.@\n##.###\n");
    EXPECT_EQ(check.unreachable, 1);
    EXPECT_EQ((check.board.grid[{2, 1}]), Tile::sealed);
}

TEST(Reach, AnArrowLeadsOneWay) {
    EXPECT_EQ(check_of(">@→.\n##.#\n").unreachable, 1);
    EXPECT_EQ(check_of(">@←.\n##.#\n").unreachable, 3);
}

TEST(Reach, ARandomWarpLeadsPastAnArrowButNotAWall) {
    EXPECT_EQ(check_of(">@←.#.\n?###..\n").unreachable, 3);
}

TEST(Departure, TheRoomThatAOneWayWarpLeavesIsMarked) {
    const LevelCheck check = check_of(">.#a.\n.A#.@\n");
    EXPECT_EQ(check.flaw(), Flaw::left_for_good);
    EXPECT_TRUE(check.playable());
    EXPECT_THAT(check.departures.warps, ElementsAre(Cell{1, 1}));
    EXPECT_THAT(check.departures.rooms,
                ElementsAre(true, true, false, false, false, true, false, false, false, false));
}

TEST(Departure, AnyWayBackWillDo) {
    for (const char* rows : {">b#aB\n.A#.@\n", ">.#a?\n.A#.@\n", ">.←.a\n.A#.@\n"}) {
        EXPECT_EQ(check_of(rows).flaw(), std::nullopt) << rows;
    }
    EXPECT_EQ(check_of(">.→.a\n.A#.@\n").flaw(), Flaw::left_for_good);
}

struct Refusal : Tools {
    std::optional<Flaw> flaw() const { return LevelCheck(tools.level()).refusal; }

    void set(const Rules& changed) {
        EditableLevel level = tools.level();
        level.apply({.rules = changed});
        tools.history().change(level);
    }
};

TEST_F(Refusal, BlamesTheCellOfAThing) {
    const auto expect_of = [this](Tool tool, Flaw expected) {
        tap(tool, {11, 2});
        EXPECT_EQ(flaw(), expected);
        EXPECT_EQ(LevelCheck(tools.level()).blamed, (Cell{11, 2}));
        tap(Tool::eraser, {11, 2});
    };
    expect_of(Tool::door_2, Flaw::no_key);
    expect_of(Tool::goal, Flaw::no_crate);
    tap(Tool::exit, {11, 2});
    tap(Tool::room, {1, 1});
    EXPECT_EQ(flaw(), Flaw::stray_exit);
    tap(Tool::eraser, {1, 1});
    tap(Tool::eraser, {11, 2});
    drag(Tool::line, {9, 0}, {9, 15});
    expect_of(Tool::food, Flaw::shut_away);
}

TEST_F(Refusal, NamesWhatTheSettingsLack) {
    set({.goal = Goal::order});
    EXPECT_EQ(flaw(), Flaw::no_numbers);
    set({.goal = Goal::exit});
    EXPECT_EQ(flaw(), Flaw::no_exit);
    set({.goal = Goal::fill});
    EXPECT_EQ(flaw(), Flaw::nothing_to_fill);
    set({.food = 0});
    EXPECT_EQ(flaw(), Flaw::no_food);
    tap(Tool::food, {1, 1});
    set({.food = 0, .target = 2});
    EXPECT_EQ(flaw(), Flaw::too_little_food);
    set({.food = 0, .modes = {Mode::dice}});
    EXPECT_EQ(flaw(), Flaw::unsuited_mode);
    tap(Tool::number, {1, 1});
    EXPECT_EQ(flaw(), Flaw::clash);
}

}  // namespace
}  // namespace snake::editor
