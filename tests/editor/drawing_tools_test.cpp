#include "editor/drawing_tools.hpp"

#include <gmock/gmock.h>

#include "editor/level_check.hpp"
#include "editor/tools_fixture.hpp"

namespace snake::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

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
    EXPECT_EQ(tools.take_refusal(), Limit::starts);
    EXPECT_EQ(tools.level().starts().size(), max_seats);
}

TEST_F(Tools, TheCheckNamesTheGravestFlaw) {
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), std::nullopt);
    drag(Tool::line, {22, 0}, {22, 15});
    EXPECT_EQ(LevelCheck(tools.level()).unreachable, 16);
    drag(Tool::one_way, {1, 1}, {23, 1});
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::left_for_good);
    tap(Tool::wall, {6, 8});
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::blocked_start);
    for (const Cell cell : {Cell{4, 8}, Cell{5, 7}, Cell{5, 9}}) {
        tap(Tool::wall, cell);
    }
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::no_room);
    tap(Tool::eraser, {5, 8});
    EXPECT_EQ(LevelCheck(tools.level()).flaw(), Flaw::no_start);
}

TEST_F(Tools, ARectangleIsAnOutlineOrABlockOfTheLastPaint) {
    drag(Tool::rectangle, {13, 3}, {10, 1});
    EXPECT_EQ(walls().size(), 10);
    tools.choose(Tool::room);
    tools.choose(Tool::hunter);
    drag(Tool::block, {10, 1}, {13, 3});
    EXPECT_EQ(walls().size(), 10);
    EXPECT_THAT(placed(), ElementsAre("11,2 room", "12,2 room"));
    tools.choose(Tool::eraser);
    drag(Tool::block, {10, 1}, {13, 3});
    EXPECT_EQ(tools.level(), EditableLevel::blank("Test"));
}

TEST_F(Tools, ALineIsAlwaysAWall) {
    tools.choose(Tool::eraser);
    drag(Tool::line, {0, 0}, {1, 0});
    EXPECT_THAT(walls(), ElementsAre(Cell{0, 0}, Cell{1, 0}));
}

TEST_F(Tools, AFillStopsAtWallsAndDoorsAndSparesWhatLiesThere) {
    drag(Tool::rectangle, {10, 1}, {13, 3});
    tap(Tool::door_1, {10, 2});
    tap(Tool::key_1, {11, 2});
    tools.choose(Tool::food);
    tap(Tool::fill, {12, 2});
    EXPECT_THAT(placed(), ElementsAre("10,2 door 1", "11,2 key 1", "12,2 food"));
    tools.choose(Tool::eraser);
    tap(Tool::fill, {13, 3});
    EXPECT_THAT(walls(), IsEmpty());
    EXPECT_EQ(placed().size(), 3);
}

TEST_F(Tools, AShapeOfFoodSparesTheSnakesBody) {
    tools.choose(Tool::food);
    drag(Tool::block, {2, 8}, {6, 8});
    EXPECT_THAT(placed(), ElementsAre("2,8 food", "6,8 food"));
}

TEST_F(Tools, AMoveTakesEverythingAndHarmsNothingOnItsWay) {
    tap(Tool::wall, {4, 7});
    tap(Tool::room, {6, 7});
    tap(Tool::number, {6, 7});
    drag(Tool::one_way, {20, 1}, {4, 9});
    drag(Tool::pair, {6, 9}, {20, 2});
    tap(Tool::wall, {6, 5});
    const EditableLevel before = tools.level();

    drag(Tool::move, {4, 7}, {6, 9});
    tools.move_to({5, 8});
    tools.press();
    tools.move_to({5, 6});
    tools.move_to({5, -9});
    tools.release();
    EXPECT_EQ(tools.selection(), (Region{{4, 0}, {6, 2}}));
    EXPECT_THAT(walls(), ElementsAre(Cell{4, 0}, Cell{6, 5}));
    EXPECT_THAT(placed(), ElementsAre("6,0 food 1", "6,0 room"));
    EXPECT_EQ(tools.level().start_at({5, 1}), Direction::right);
    EXPECT_THAT(tools.level().warps(),
                ElementsAre(Warp{{20, 1}, Cell{4, 2}}, Warp{{6, 2}, Cell{20, 2}},
                            Warp{{20, 2}, Cell{6, 2}}));
    tools.history().undo();
    EXPECT_EQ(tools.level(), before);
}

TEST_F(Tools, ASelectionIsCarriedFromOnePressToTheNextOrPutBack) {
    const auto press_once = [this] {
        tools.press();
        tools.release();
    };
    tap(Tool::move, {5, 8});
    press_once();
    press_once();
    tools.move_to({6, 8});
    tools.move_to({7, 8});
    press_once();
    tools.move_to({7, 8});
    press_once();
    tools.move_to({9, 9});
    EXPECT_TRUE(tools.level().start_at({9, 9}));
    EXPECT_TRUE(tools.back_out());
    EXPECT_TRUE(tools.level().start_at({7, 8}));
    tools.history().undo();
    EXPECT_FALSE(tools.history().unsaved());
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
    level.apply({.rules = {.board = {max_board_side, max_board_side}}});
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
