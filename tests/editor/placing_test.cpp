#include <gmock/gmock.h>

#include "editor/tools_fixture.hpp"

namespace snake::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Placing = Tools;

TEST_F(Placing, NumbersComeByThemselvesAndCloseUp) {
    for (const int x : {1, 22, 3, 4}) {
        tap(Tool::number, {x, 0});
    }
    EXPECT_EQ(rules().goal, Goal::order);
    tap(Tool::eraser, {3, 0});
    EXPECT_THAT(placed(), ElementsAre("1,0 food 1", "4,0 food 3", "22,0 food 2"));

    EditableLevel narrow = tools.level();
    LevelSettings settings = narrow.settings();
    settings.rules.board.width = 10;
    narrow.apply(settings);
    EXPECT_EQ(narrow.highest_number(), 2);
}

TEST_F(Placing, AThingLiesOnAMarkAndIsErasedFirst) {
    tap(Tool::crate, {1, 1});
    tap(Tool::exit, {1, 1});
    tap(Tool::mine, {1, 1});
    tap(Tool::wall, {1, 1});
    EXPECT_THAT(placed(), ElementsAre("1,1 mine", "1,1 exit"));
    EXPECT_THAT(walls(), IsEmpty());
    tap(Tool::eraser, {1, 1});
    EXPECT_THAT(placed(), ElementsAre("1,1 exit"));
}

TEST_F(Placing, AOneWayWarpKeepsItsExitUnderAThingOrAStart) {
    drag(Tool::one_way, {20, 1}, {1, 1});
    tap(Tool::food, {1, 1});
    tap(Tool::eraser, {1, 1});
    EXPECT_THAT(placed(), IsEmpty());
    tap(Tool::start, {1, 1});
    EditableLevel moved = tools.level();
    moved.move({{1, 1}, {1, 1}}, {1, 2});
    EXPECT_TRUE(moved.start_at({2, 3}));
    EXPECT_THAT(moved.warps(), ElementsAre(Warp{{20, 1}, Cell{2, 3}}));
}

TEST_F(Placing, OnlyAMarkGoesUnderAStart) {
    tap(Tool::food, {5, 8});
    tap(Tool::room, {5, 8});
    tap(Tool::start, {5, 8});
    EXPECT_THAT(placed(), ElementsAre("5,8 room"));
    EXPECT_EQ(tools.level().start_at({5, 8}), Direction::down);
}

TEST_F(Placing, AnArrowIsAimedLikeAStartAndMirrored) {
    drag(Tool::arrow, {1, 1}, {1, 3});
    EXPECT_THAT(placed(), ElementsAre("1,1 arrow down"));
    tools.next_mirror();
    tap(Tool::arrow, {1, 1});
    EXPECT_THAT(placed(), ElementsAre("1,1 arrow left", "22,1 arrow right"));
}

TEST_F(Placing, TheGoalAndTheServingFollowTheBoard) {
    tap(Tool::exit, {1, 1});
    tap(Tool::food, {2, 1});
    EXPECT_EQ(rules().goal, Goal::exit);
    EXPECT_EQ(rules().food, 0);
    tap(Tool::room, {3, 1});
    EXPECT_EQ(rules().goal, Goal::fill);
    tools.history().undo();
    EXPECT_EQ(rules().goal, Goal::exit);
    drag(Tool::eraser, {1, 1}, {2, 1});
    EXPECT_EQ(tools.level(), EditableLevel::blank("Test"));
}

TEST_F(Placing, ALevelWithATargetGoesOnServing) {
    EditableLevel level = tools.level();
    level.apply({.rules = {.target = 10}});
    tools.history().change(level);
    tap(Tool::food, {2, 1});
    EXPECT_EQ(rules().food, 1);
}

TEST_F(Placing, TooMuchIsRefusedWhole) {
    EditableLevel level = tools.level();
    level.apply({.rules = {.board = {40, 40}}});
    level.place({Placed::Kind::food, {0, 0}, max_food_number});
    tools.history().change(level);
    tap(Tool::number, {1, 0});
    EXPECT_EQ(tools.take_refusal(), Limit::numbers);
    tools.choose(Tool::room);
    tap(Tool::fill, {1, 1});
    EXPECT_EQ(tools.take_refusal(), Limit::things);
    EXPECT_EQ(tools.level(), level);
}

}  // namespace
}  // namespace snake::editor
