#include <gmock/gmock.h>

#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/picture.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/board/ending_view.hpp"
#include "ui/snake/expression.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

class Motions : public testing::Test {
protected:
    void play(const test::Picture& picture, Turns turns = {}) {
        before = test::state_from(picture);
        play_on(turns);
    }

    void play_on(Turns turns = {}) {
        after = before;
        events = take_step(after, turns);
    }

    Expression expression_at(Duration since_end) const {
        return expression_of({before, after, 1, since_end}, 0);
    }

    gfx::Rect shaken_at(Duration since_end) {
        gfx::Rect rect;
        stage.scene([&](Canvas& canvas) {
            rect = shaken(canvas, layout, {before, after, 1, since_end}, 0).rect;
        });
        return rect;
    }

    /// Without the window's own colour.
    template <typename Draw>
    std::vector<gfx::SceneItem> items_of(Draw draw) {
        const gfx::Scene scene = stage.scene(draw);
        return {scene.items.begin() + 1, scene.items.end()};
    }

    std::size_t confetti_at(Duration since_end) {
        return items_of([&](Canvas& canvas) {
                   draw_confetti(canvas, {before, after, 1, since_end}, 0, layout);
               })
            .size();
    }

    const BoardLayout layout{{100, 100, 280, 280}, 40, 10};
    State before;
    State after;
    EventList events;
    test::Stage stage;
};

TEST_F(Motions, NewFoodPopsUpPastItsSizeAndThenRests) {
    before = test::state_from({">A*..", "....."});
    before.rules.food = 1;
    play_on();
    Arrivals arrivals;
    const auto scale_at = [&](Duration age) {
        Moment moment{before, after, 0.1F};
        moment.arrivals = arrivals.watch(moment, Time{} + age);
        float scale = 0;
        stage.scene([&](Canvas& canvas) {
            scale = arrival_scale(canvas, moment, after.food.front().cell);
        });
        return scale;
    };
    EXPECT_EQ(scale_at(0ms), 0);
    EXPECT_GT(scale_at(90ms), 1.05F);
    EXPECT_TRUE(arrivals.active(Time{} + 179ms));
    EXPECT_FALSE(arrivals.active(Time{} + 180ms));
    EXPECT_EQ(scale_at(180ms), 1);
}

TEST_F(Motions, ABiteSquashesTheHeadAndSendsALumpDownTheBody) {
    play({">>>A*...", "........"});
    const auto bitten = [this](Duration age) {
        return expression_of({.previous = before, .state = after, .bites = {{0, age}}}, 0);
    };
    EXPECT_LT(bitten(60ms).head_stretch, -0.15F);
    EXPECT_NEAR(bitten(120ms).head_stretch, 0, 0.001F);
    EXPECT_LT(bitten(100ms).lumps.at(0).cells_behind_head + 2,
              bitten(300ms).lumps.at(0).cells_behind_head);
    EXPECT_THAT(bitten(swallow_time).lumps, testing::IsEmpty());
}

TEST_F(Motions, PointsKeepOffTheFaceAndTheWayAheadAndAllStaysOnTheBoard) {
    for (int position = 0; position < 49; ++position) {
        for (const Direction heading :
             {Direction::up, Direction::right, Direction::down, Direction::left}) {
            const Cell cell{position % 7, position / 7};
            State state = test::state_from({">A"});
            state.snakes.front().heading = heading;
            Bursts bursts;
            bursts.add({{EventKind::ate, 0, cell, Fruit::apple, 10}}, state, Time{});
            const gfx::Rect way =
                layout.rect_of(cell).hull(layout.rect_of(shifted(cell, heading, 2)));
            const auto items =
                items_of([&](Canvas& canvas) { bursts.draw(canvas, layout, Time{} + 200ms); });
            ASSERT_GT(items.size(), 1U);
            for (const gfx::SceneItem& item : items) {
                const gfx::Rect board = layout.rect.grown(layout.border);
                EXPECT_EQ(item.visible.hull(board), board) << position;
                EXPECT_FALSE(std::holds_alternative<gfx::Label>(item.shape) &&
                             item.visible.overlaps(way))
                    << position;
            }
        }
    }
}

TEST_F(Motions, PointsGiveWayToAFaceThatTurnsUnderThem) {
    play({".....", ".....", ".....", ">A*..", "....."});
    Bursts bursts;
    bursts.add(events, after, Time{});
    const auto with_face_on = [&](Cell cell) {
        const std::array faces{layout.centre_of(cell)};
        return items_of([&](Canvas& canvas) { bursts.draw(canvas, layout, Time{} + 100ms, faces); })
            .back();
    };
    const gfx::SceneItem beside = with_face_on({2, 3});
    EXPECT_TRUE(std::holds_alternative<gfx::Label>(beside.shape));
    EXPECT_EQ(beside.opacity, gfx::opaque);
    EXPECT_FALSE(std::holds_alternative<gfx::Label>(with_face_on({2, 2}).shape));
}

TEST_F(Motions, AGlidingSnakeBlinksAndFlicksItsTongueNowAndThen) {
    before = test::state_from({">A......"}, Edges::wrap);
    int blinks = 0;
    int flicks = 0;
    for (int step = 0; step < 200; ++step, before = after) {
        play_on();
        blinks += expression_at({}).face == Face::blinking ? 1 : 0;
        flicks += expression_at({}).tongue > 0 ? 1 : 0;
    }
    EXPECT_THAT(blinks, testing::AllOf(testing::Ge(4), testing::Le(12)));
    EXPECT_THAT(flicks, testing::AllOf(testing::Ge(15), testing::Le(40)));
}

TEST_F(Motions, ItLooksWorriedOneCellFromDeathUnlessItIsAboutToTurn) {
    play({">A.#", "...."});
    EXPECT_EQ(expression_of({before, after, 0}, 0).face, Face::worried);
    EXPECT_EQ(expression_of({before, after, 0, {}, {Direction::down}}, 0).face, Face::plain);
    play({">A..#", "....."});
    EXPECT_EQ(expression_of({before, after, 0}, 0).face, Face::plain);
}

TEST_F(Motions, BoostStretchesTheHeadAndAddsStreaks) {
    const auto items = [this] {
        return items_of([&](Canvas& canvas) {
                   draw_board(canvas, {before, after, 0.3F}, layout);
               })
            .size();
    };
    play({".......", ">>A....", "......."});
    EXPECT_EQ(expression_at({}).head_stretch, 0);
    const std::size_t plain = items();
    play_on({.boost = true});
    EXPECT_GT(expression_at({}).head_stretch, 0);
    EXPECT_GE(items(), plain + 3);
}

TEST_F(Motions, ACrashFreezesThenShakesAndRipplesThenRests) {
    play({">>>>>>A", "......."});
    const auto frame = [this](Duration age) -> gfx::Image {
        return stage.paint([&](Canvas& canvas) {
            const Moment moment{before, after, 1, age};
            draw_board(canvas, moment, shaken(canvas, layout, moment, 0));
        });
    };
    EXPECT_TRUE(frame(0ms) == frame(freeze_time));
    EXPECT_NE(shaken_at(78ms), layout.rect);
    EXPECT_EQ(shaken_at(78ms).hull(layout.rect.grown(6)), layout.rect.grown(6));
    EXPECT_LT(expression_at(120ms).lumps.at(0).cells_behind_head,
              expression_at(240ms).lumps.at(0).cells_behind_head);
    EXPECT_EQ(shaken_at(310ms), layout.rect);
    EXPECT_TRUE(frame(daze_time) == frame(daze_time + 1s));
    EXPECT_EQ(confetti_at(500ms), 0U);
}

TEST_F(Motions, AWinBringsAHappyFaceAWaveAndConfettiThatEnd) {
    play({">>>>>A*"});
    ASSERT_EQ(after.phase, Phase::won);
    EXPECT_EQ(expression_at(daze_time).face, Face::happy);
    EXPECT_THAT(expression_at(500ms).lumps, testing::SizeIs(3));
    EXPECT_THAT(expression_at(1s).lumps, testing::IsEmpty());
    EXPECT_GT(confetti_at(500ms), 50U);
    EXPECT_EQ(confetti_at(daze_time), 0U);
}

TEST_F(Motions, ReducedMotionLeavesOnlyTheLastFace) {
    stage.accessibility.reduced_motion = true;
    play({">>>>>A*"});
    EXPECT_EQ(confetti_at(500ms), 0U);
    const Expression won = expression_of({before, after, 1, 500ms}, 0, Motion::calm);
    EXPECT_EQ(won.face, Face::happy);
    EXPECT_THAT(won.lumps, testing::IsEmpty());
    play({">>>>>>A", "......."});
    EXPECT_EQ(shaken_at(78ms), layout.rect);
}

}  // namespace
}  // namespace snake::ui
