#include <gmock/gmock.h>

#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/placed_level.hpp"
#include "support/random_round.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/board/goal_marks.hpp"
#include "ui/board/placed_view.hpp"

namespace snake::ui {
namespace {

class PlacedViews : public testing::Test {
protected:
    using Millis = std::chrono::milliseconds;

    static constexpr BoardLayout layout{{0, 0, 480, 480}, 40};

    void begin(std::string_view keys, std::initializer_list<std::string_view> rows) {
        previous = state = test::level_in_play(keys, rows);
    }

    void go(Direction way, int steps = 1) {
        for (; steps > 0; --steps) {
            previous = state;
            events = take_step(state, {{way}});
        }
    }

    gfx::Scene board(float progress = 1, Duration since_end = {}) {
        return stage.scene([&](Canvas& canvas) {
            draw_board(canvas, {previous, state, progress, since_end}, layout);
        });
    }

    gfx::Scene effects() {
        Bursts bursts;
        bursts.add(events, state, Time{});
        return stage.scene([&](Canvas& canvas) { bursts.draw(canvas, layout, Time{Millis(250)}); });
    }

    /// The middle of each copy of a picture, shadows apart.
    static std::vector<gfx::Point> places(const gfx::Scene& scene, std::string_view picture) {
        std::vector<gfx::Point> found;
        for (const gfx::SceneItem& item : scene.items) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            if (sprite != nullptr && sprite->picture == picture && sprite->blur == 0) {
                found.push_back(item.bounds.centre());
            }
        }
        return found;
    }

    static int count(const gfx::Scene& scene, std::string_view picture) {
        return static_cast<int>(places(scene, picture).size());
    }

    static std::ptrdiff_t tubes(const gfx::Scene& scene) {
        return std::ranges::count_if(scene.items, [](const gfx::SceneItem& item) {
            return std::holds_alternative<gfx::Tube>(item.shape);
        });
    }

    std::vector<Sound> sounds() const {
        std::vector<Sound> heard;
        for (const Event& event : events) {
            if (const auto sound =
                    sound_under(modes_in_play(state), event, goal_view().sound(event, {}))) {
                heard.push_back(*sound);
            }
        }
        return heard;
    }

    State previous;
    State state;
    EventList events;
    test::Stage stage;
};

TEST_F(PlacedViews, ADoorLiesAlongItsWallAndHasTheSignOfItsKey) {
    begin("", {".>([{#..", ".....)..", ".....#..", "#]]#.#.}", "@......#"});
    EXPECT_THAT(places(board(), "door_side"), testing::Contains(layout.rect_of({5, 1}).centre()));
    EXPECT_THAT(places(board(), "door"), testing::IsSupersetOf({layout.rect_of({1, 3}).centre(),
                                                                layout.rect_of({2, 3}).centre()}));
    EXPECT_EQ(count(board(), "icons/keyhole"), 2);
    EXPECT_EQ(count(board(), "icons/pair_triangle"), 3);
    EXPECT_EQ(count(board(), "icons/pair_square"), 2);
}

TEST_F(PlacedViews, ADoorPartsAndIsGoneByTheEndOfTheStep) {
    begin("", {".>(.#.", "....).", "....#@", "....#."});
    go(Direction::right);
    EXPECT_EQ(count(board(0.1F), "door_side"), 1);
    EXPECT_EQ(count(board(0.6F), "door_side"), 2);
    EXPECT_EQ(count(board(), "door_side"), 0);
    EXPECT_EQ(count(effects(), "lock_open"), 1);
    EXPECT_THAT(sounds(), testing::ElementsAre(Sound::door));
}

TEST_F(PlacedViews, TheExitOpensAtTheLastFoodAndShowsOverABody) {
    begin("goal: exit", {"......", ".>$.@.", "......", "......"});
    EXPECT_EQ(count(board(), "exit"), 1);
    go(Direction::right, 2);
    EXPECT_EQ(count(board(), "exit"), 2);
    EXPECT_EQ(count(board(), "exit_flag"), 0);
    go(Direction::right);
    EXPECT_EQ(count(board(0.1F), "exit_open"), 0);
    EXPECT_EQ(count(board(), "exit"), 0);
    EXPECT_EQ(count(board(), "exit_open"), 2);
    EXPECT_EQ(count(board(), "exit_flag"), 1);
    EXPECT_EQ(count(effects(), "plank"), 5);
    EXPECT_THAT(sounds(), testing::ElementsAre(Sound::burrow));
}

TEST_F(PlacedViews, AWinnerSlipsIntoTheExitUnlessMotionIsReduced) {
    begin("goal: exit", {".......", ".>@@@$.", ".......", "......."});
    go(Direction::right, 4);
    ASSERT_EQ(state.phase, Phase::won);
    const auto whole = tubes(board());
    EXPECT_LT(tubes(board(1, Millis(700))), whole);
    EXPECT_GT(tubes(board(1, Millis(700))), 0);
    EXPECT_EQ(tubes(board(1, daze_time)), 0);
    stage.accessibility.reduced_motion = true;
    EXPECT_EQ(tubes(board(1, daze_time)), whole);
}

TEST_F(PlacedViews, ARoomHasOneOutlineAndLightsUnderTheBody) {
    begin("goal: fill", {"......", ".>__..", "..__..", "......"});
    EXPECT_EQ(count(board(), "room"), 4);
    EXPECT_EQ(count(board(), "room_edge"), 8);
    go(Direction::right, 2);
    EXPECT_EQ(count(board(), "room"), 2);
    EXPECT_EQ(count(board(), "room_lit"), 2);
    EXPECT_THAT(places(board(), "star"), testing::ElementsAre(layout.rect_of({2, 1}).centre()));
}

TEST_F(PlacedViews, APaintedArrowStaysAfterUse) {
    begin("", {".>↓...", "......", ".....@", "......"});
    go(Direction::right, 3);
    EXPECT_EQ(count(board(), "arrow_painted"), 1);
    EXPECT_EQ(count(board(), "arrow"), 0);
}

TEST_F(PlacedViews, ABridgeInAWallHasRailsAndTheBodyLiesAcrossIt) {
    begin("", {"..#...", ".>~...", "..#..@", "......"});
    EXPECT_EQ(count(board(), "bridge_ramp"), 2);
    EXPECT_EQ(count(board(), "bridge_rail"), 2);
    go(Direction::right);
    const Moment moment{previous, state};
    const Course course = course_of(moment, figure_of(moment, 0));
    EXPECT_TRUE(course.is_leaping());
    EXPECT_EQ(course[1].cell, (Cell{2, 1}));
    EXPECT_THAT(sounds(), testing::ElementsAre(Sound::leap));
}

TEST_F(PlacedViews, ACrateThatCannotHopHasNoSignOfIt) {
    begin("", {".>%.", "....", ".%+.", "...."});
    EXPECT_EQ(count(board(), "push_hop"), 0);
    go(Direction::right);
    EXPECT_EQ(count(board(), "push_crash"), 1);
}

TEST_F(PlacedViews, NoSignHidesACrateInAPuzzle) {
    begin("puzzle: yes", {"..>%", "....", ".%+.", "...."});
    EXPECT_EQ(count(board(), "crate"), 2);
    EXPECT_EQ(count(board(), "push_crash"), 0);
}

TEST_F(PlacedViews, EveryHunterIsDrawnAndOnlyTheCaughtOneGoes) {
    begin("", {".>&.......", "..........", "........&.", "@........&"});
    EXPECT_EQ(count(board(), "hunter"), 3);
    go(Direction::right);
    EXPECT_EQ(count(board(0.1F), "hunter"), 2);
    EXPECT_EQ(count(board(0.1F), "hunter_fleeing"), 1);
    EXPECT_EQ(count(board(), "hunter_fleeing"), 0);
}

TEST_F(PlacedViews, EachKindOfThingLooksUnlikeTheOthers) {
    std::vector<gfx::Image> seen;
    stage.viewport.pixels = {32, 32};
    for (int kind = 0; kind <= static_cast<int>(Placed::Kind::arrow); ++kind) {
        const gfx::Image image = stage.paint([kind](Canvas& canvas) {
            canvas.box(canvas.bounds(), canvas.theme().board);
            draw_placed(canvas, {static_cast<Placed::Kind>(kind)}, {4, 4, 24, 24});
        });
        for (const gfx::Image& other : seen) {
            EXPECT_FALSE(std::ranges::equal(image.pixels(), other.pixels())) << kind;
        }
        seen.push_back(image);
    }
}

TEST_F(PlacedViews, AnyLevelCanBeDrawnAllThroughItsRound) {
    std::mt19937_64 random(18);
    for (int played = 0; played < 60;) {
        try {
            previous = state = initial_state(test::random_level(random));
        } catch (const SetupError&) {
            continue;
        }
        ++played;
        state.phase = Phase::playing;
        while (state.steps < 12 && !has_ended(state.phase)) {
            go(directions[random() % directions.size()]);
            EXPECT_FALSE(board(0.5F).items.empty());
            EXPECT_FALSE(board(1, Millis(500)).items.empty());
        }
    }
}

}  // namespace
}  // namespace snake::ui
