#include "editor/drawing_tools.hpp"

#include <gmock/gmock.h>

#include "editor/level_check.hpp"

namespace snake::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Tools : testing::Test {
    void drag(Tool tool, Cell from, Cell to) {
        tools.choose(tool);
        tools.move_to(from);
        tools.press();
        tools.move_to(to);
        tools.release();
    }

    void tap(Tool tool, Cell cell) { drag(tool, cell, cell); }
    std::vector<Cell> walls() const { return tools.level().to_level().setup.walls; }

    DrawingTools tools{EditableLevel::blank("Test")};
};

TEST(Line, JoinsAnyTwoCellsSideToSide) {
    for (int x = -6; x <= 6; ++x) {
        for (int y = -6; y <= 6; ++y) {
            const std::vector<Cell> cells = line_between({0, 0}, {x, y});
            EXPECT_EQ(cells.back(), (Cell{x, y}));
            EXPECT_EQ(std::ssize(cells), std::abs(x) + std::abs(y) + 1);
        }
    }
}

TEST_F(Tools, AStrokeIsOneStepAndOneThatChangesNothingIsNone) {
    drag(Tool::wall, {0, 0}, {2, 0});
    tap(Tool::eraser, {9, 9});
    tools.history().undo();
    EXPECT_THAT(walls(), IsEmpty());
    EXPECT_FALSE(tools.history().unsaved());
    tools.history().redo();
    EXPECT_THAT(walls(), ElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{2, 0}));
}

TEST_F(Tools, TheMirrorRepeatsWallsAndTurnsStarts) {
    tools.next_mirror();
    tap(Tool::start, {1, 1});
    EXPECT_EQ(tools.level().start_at({22, 1}), Direction::left);
    tools.next_mirror();
    tools.next_mirror();
    tap(Tool::wall, {0, 0});
    EXPECT_THAT(walls(), ElementsAre(Cell{0, 0}, Cell{23, 0}, Cell{0, 15}, Cell{23, 15}));
}

TEST_F(Tools, AWarpGoesWithEitherEnd) {
    drag(Tool::pair, {1, 1}, {9, 1});
    drag(Tool::one_way, {1, 2}, {9, 2});
    drag(Tool::one_way, {1, 3}, {9, 2});
    tap(Tool::random, {1, 4});
    EXPECT_EQ(tools.level().warps().size(), 5);
    drag(Tool::eraser, {9, 1}, {9, 2});
    EXPECT_THAT(tools.level().warps(), ElementsAre(Warp{{1, 4}}));
}

TEST_F(Tools, RefuseANinthStart) {
    for (int x = 0; x < max_seats; ++x) {
        tap(Tool::start, {x, 0});
    }
    EXPECT_TRUE(tools.refused_a_start());
    EXPECT_EQ(tools.level().starts().size(), max_seats);
}

TEST_F(Tools, TheCheckNamesTheGravestFlaw) {
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), std::nullopt);
    drag(Tool::line, {22, 0}, {22, 15});
    EXPECT_EQ(LevelCheck(tools.level()).unreachable, 16);
    drag(Tool::one_way, {1, 1}, {23, 1});
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), std::nullopt);
    tap(Tool::wall, {6, 8});
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::blocked_start);
    for (const Cell cell : {Cell{4, 8}, Cell{5, 7}, Cell{5, 9}}) {
        tap(Tool::wall, cell);
    }
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::no_room);
    tap(Tool::eraser, {5, 8});
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::no_start);
}

TEST(LevelRoom, MirrorNeedsSomeForItsSecondSnake) {
    const std::string corridor = "snakelevel 1\nmap:\n#####\n.>...\n#####\n";
    formats::Level level = formats::read_level(corridor, "a.snakelevel");
    EXPECT_TRUE(LevelCheck(EditableLevel(level)).playable());
    level.setup.rules.modes = {Mode::mirror};
    EXPECT_EQ(LevelCheck(EditableLevel(level)).flaw(), Flaw::no_room);
}

TEST(History, IsBoundedOnTheLargestBoard) {
    EditableLevel level = EditableLevel::blank("Large");
    level.set_rules({.board = {max_board_side, max_board_side}});
    UndoHistory history(level);
    for (int step = 0; step < 1100; ++step) {
        level.add_wall({step % max_board_side, step / max_board_side});
        history.change(level);
        history.end_step();
    }
    std::size_t steps = 0;
    for (; history.can_undo(); ++steps) {
        history.undo();
    }
    EXPECT_EQ(steps, UndoHistory::max_history_bytes / level.bytes());
    EXPECT_GT(steps, 900);
}

}  // namespace
}  // namespace snake::editor
