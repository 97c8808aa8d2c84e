#include <numeric>

#include <gmock/gmock.h>

#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// A picture or some words, as a scene has them.
struct Sighting {
    Cell cell;  ///< Under its centre.
    int degrees = 0;

    bool operator==(const Sighting&) const = default;
};

class GroundViews : public testing::Test {
protected:
    static constexpr int cell_side = 40;

    /// A snake that goes right along row 4 of a board of 20 by 9.
    void begin(Modes modes, int length = 3, Edges edges = Edges::walls) {
        test::Picture rows(9, std::string(20, '.'));
        rows[4].replace(0, length, std::string(length - 1, '>') + 'A');
        state = test::state_from(rows, edges);
        state.rules.modes = modes;
        previous = state;
    }

    void lay(const Piece& piece) {
        state.pieces.push_back(piece);
        if (piece.kind.tile != Tile::free) {
            state.grid[piece.cell] = piece.kind.tile;
        }
        previous = state;
    }

    void feed_at(Cell cell) {
        state.food.push_back({cell});
        state.grid[cell] = Tile::food;
    }

    void go(int steps = 1, std::optional<Direction> turn = {}) {
        for (; steps > 0; --steps) {
            previous = state;
            events = take_step(state, {{turn}});
        }
        bursts = {};
        bursts.add(events, state, Time{});
    }

    gfx::Scene frame(float progress = 1, Duration age = 200ms) {
        return stage.scene([&](Canvas& canvas) {
            draw_board(canvas, {previous, state, progress}, layout);
            bursts.draw(canvas, layout, Time{} + age);
        });
    }

    /// Leaves out shadows.
    static std::vector<Sighting> seen_in(const gfx::Scene& scene, std::string_view name) {
        std::vector<Sighting> found;
        for (const gfx::SceneItem& item : scene.items) {
            const gfx::Point at = item.bounds.centre();
            const Cell cell{at.x / cell_side - 1, at.y / cell_side - 1};
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            const auto* label = std::get_if<gfx::Label>(&item.shape);
            if (sprite != nullptr && sprite->picture == name && !sprite->tint) {
                found.push_back({cell, sprite->degrees});
            } else if (label != nullptr && label->text == name) {
                found.push_back({cell});
            }
        }
        return found;
    }

    std::vector<Sighting> seen(std::string_view name) { return seen_in(frame(), name); }

    std::vector<Sound> heard() const {
        std::vector<Sound> sounds;
        for (const Event& event : events) {
            if (const auto sound = sound_under(state.rules.modes, event, std::nullopt)) {
                sounds.push_back(*sound);
            }
        }
        return sounds;
    }

    const BoardLayout layout{{cell_side, cell_side, 20 * cell_side, 9 * cell_side}, cell_side, 10};
    State previous;
    State state;
    EventList events;
    Bursts bursts;
    test::Stage stage;
};

TEST_F(GroundViews, AnArrowPointsItsWayAndIsWornBeforeItFades) {
    begin({Mode::arrows});
    go(1, Direction::down);
    EXPECT_THAT(seen("arrow"), ElementsAre(Sighting{{2, 4}, 90}));
    state.pieces.front().value = 5;
    EXPECT_THAT(seen("arrow"), IsEmpty());
    EXPECT_THAT(seen("arrow_worn"), ElementsAre(Sighting{{2, 4}, 90}));
}

TEST_F(GroundViews, AnArrowFlashesAsItIsUsedAndTheFlashEnds) {
    begin({Mode::arrows});
    lay({.kind = piece_kinds::arrow, .cell = {3, 4}, .direction = Direction::up, .value = 50});
    go(2);
    EXPECT_THAT(seen_in(frame(1, 100ms), "arrow_lit"), ElementsAre(Sighting{{3, 4}, 270}));
    EXPECT_THAT(heard(), ElementsAre(Sound::whoosh));
    EXPECT_TRUE(bursts.active(Time{} + 100ms));
    EXPECT_FALSE(bursts.active(Time{} + 1s));
    EXPECT_THAT(seen_in(frame(1, 1s), "arrow_lit"), IsEmpty());
}

TEST_F(GroundViews, AnArrowFlashesItsOwnWayWhenTheSnakeChangesEndsInThatStep) {
    begin({Mode::arrows, Mode::flip});
    lay({.kind = piece_kinds::arrow, .cell = {3, 4}, .direction = Direction::up, .value = 50});
    feed_at({3, 3});
    go(2);
    ASSERT_EQ(state.snakes.front().gait, Gait::flipped);
    EXPECT_THAT(seen_in(frame(1, 150ms), "arrow_lit"), ElementsAre(Sighting{{3, 4}, 270}));
}

TEST_F(GroundViews, AGateIsOnePictureTurnedTheWayThatItIsPassed) {
    begin({Mode::gates});
    for (const auto& [cell, across] :
         {std::pair{Cell{3, 4}, Direction::down}, {Cell{9, 2}, Direction::right}}) {
        const Cell other = shifted(cell, across);
        lay({.kind = piece_kinds::gate, .cell = cell, .direction = across, .link = other});
        lay({.kind = piece_kinds::gate,
             .cell = other,
             .direction = opposite(across),
             .link = cell});
    }
    EXPECT_THAT(seen("gate"), ElementsAre(Sighting{{3, 5}, 0}, Sighting{{10, 2}, 90}));
    go();
    EXPECT_THAT(heard(), ElementsAre(Sound::whoosh));
}

TEST_F(GroundViews, BridgesJoinAndHaveARampOnEveryOtherSide) {
    begin({Mode::bridges});
    lay({piece_kinds::bridge, {3, 4}});
    EXPECT_THAT(seen("bridge_ramp"), SizeIs(4));
    lay({piece_kinds::bridge, {4, 4}});
    EXPECT_THAT(seen("bridge_ramp"), SizeIs(6));
    EXPECT_THAT(seen("bridge_joint"), ElementsAre(Sighting{{3, 4}, 0}, Sighting{{4, 4}, 180}));
    go();
    EXPECT_THAT(heard(), ElementsAre(Sound::leap));
}

TEST_F(GroundViews, BridgesJoinAcrossAWrappingEdge) {
    begin({Mode::bridges}, 3, Edges::wrap);
    lay({piece_kinds::bridge, {0, 1}});
    lay({piece_kinds::bridge, {19, 1}});
    EXPECT_THAT(seen("bridge_joint"), SizeIs(2));
}

TEST_F(GroundViews, ALandingThatIsACrashIsAWarning) {
    begin({Mode::bridges});
    lay({piece_kinds::bridge, {5, 4}});
    lay({piece_kinds::brick, {6, 4}});
    EXPECT_THAT(seen("landing"), IsEmpty());
    EXPECT_THAT(seen("push_crash"), ElementsAre(Sighting{{6, 4}}));
}

TEST_F(GroundViews, NoLandingIsPromisedBeyondAWall) {
    begin({Mode::bridges});
    lay({piece_kinds::bridge, {6, 4}});
    EXPECT_THAT(seen("landing"), SizeIs(1));
    lay({piece_kinds::brick, {4, 4}});
    EXPECT_THAT(seen("landing"), IsEmpty());
}

TEST_F(GroundViews, AHeadThatNearsABridgeOrAGateIsShownWhereItWillLand) {
    begin({Mode::bridges, Mode::gates});
    lay({piece_kinds::bridge, {7, 4}});
    lay({piece_kinds::bridge, {8, 4}});
    lay({piece_kinds::gate, {13, 4}, Direction::up, 0, {}, Cell{13, 3}});
    lay({piece_kinds::gate, {13, 3}, Direction::down, 0, {}, Cell{13, 4}});
    EXPECT_THAT(seen("landing"), IsEmpty());
    go();
    EXPECT_THAT(seen("landing"), ElementsAre(Sighting{{9, 4}}));
    go(5);
    EXPECT_THAT(seen("landing"), ElementsAre(Sighting{{13, 3}}));
}

TEST_F(GroundViews, AStatueHasTheShapeOfTheSnakeThatLeftIt) {
    begin({Mode::statues});
    feed_at({2, 3});
    go(1, Direction::up);
    EXPECT_THAT(seen("clay"), SizeIs(4));
    EXPECT_THAT(seen("stone"), IsEmpty());
    for (Piece& piece : state.pieces) {
        piece.kind = piece_kinds::stone;
    }
    EXPECT_THAT(seen("stone_head"), ElementsAre(Sighting{{2, 3}, 270}));
    EXPECT_THAT(seen("stone_bend"), ElementsAre(Sighting{{2, 4}, 90}));
    EXPECT_THAT(seen("stone"), ElementsAre(Sighting{{1, 4}, 0}));
    EXPECT_THAT(seen("stone_tail"), ElementsAre(Sighting{{0, 4}, 0}));
}

TEST_F(GroundViews, NoStoneSetsUnderASnakeThatHasJustCrashed) {
    begin({Mode::statues}, 19);
    feed_at({19, 4});
    go(2);
    ASSERT_EQ(state.phase, Phase::over);
    EXPECT_THAT(seen("clay"), SizeIs(20));
    EXPECT_THAT(seen("stone"), IsEmpty());
}

TEST_F(GroundViews, AStoneCracksAFoodBeforeItCrumblesToDust) {
    begin({Mode::statues});
    lay({.kind = piece_kinds::stone, .cell = {12, 2}, .value = 2});
    feed_at({3, 4});
    feed_at({4, 4});
    EXPECT_THAT(seen("crack"), IsEmpty());
    go();
    EXPECT_THAT(seen("crack"), ElementsAre(Sighting{{12, 2}}));
    EXPECT_THAT(seen("dust"), IsEmpty());
    go();
    EXPECT_THAT(seen("crack"), IsEmpty());
    EXPECT_THAT(seen("dust"), testing::Not(IsEmpty()));
    EXPECT_THAT(heard(), ElementsAre(Sound::crumble));
}

TEST_F(GroundViews, HedgesSproutByTheHeadJoinUpAndAreDryByTheTail) {
    begin({Mode::hedges}, 9);
    go(9);
    ASSERT_EQ(state.snakes.front().body.back().cell, (Cell{9, 4}));
    EXPECT_THAT(seen("sprout"), testing::Contains(Sighting{{16, 3}}));
    EXPECT_THAT(seen("hedge"), testing::IsSupersetOf({Sighting{{11, 3}}, Sighting{{12, 3}}}));
    EXPECT_THAT(seen("hedge_joint"), SizeIs(seen("hedge").size() - 2));
    EXPECT_THAT(seen("hedge_dry"),
                testing::UnorderedElementsAre(Sighting{{9, 3}}, Sighting{{9, 5}}));
}

TEST_F(GroundViews, HedgesStillStandAfterACrash) {
    begin({Mode::hedges}, 9);
    go(11);
    const std::vector before = seen("hedge");
    go();
    ASSERT_EQ(state.phase, Phase::over);
    EXPECT_THAT(before, testing::Not(IsEmpty()));
    EXPECT_EQ(seen("hedge"), before);
}

TEST_F(GroundViews, AFuseCountsDownToTheBlastWithReducedMotionToo) {
    stage.accessibility.reduced_motion = true;
    begin({Mode::mines});
    lay({piece_kinds::mine, {4, 3}});
    const Sighting at_the_mine{{4, 3}};
    EXPECT_THAT(seen("mine_zone"), ElementsAre(at_the_mine));
    for (const char* count : {"3", "2", "1"}) {
        go();
        EXPECT_THAT(seen(count), ElementsAre(at_the_mine));
        EXPECT_THAT(seen("mine_zone_lit"), ElementsAre(at_the_mine));
    }
    go();
    EXPECT_THAT(seen("blast"), ElementsAre(at_the_mine));
    EXPECT_THAT(heard(), ElementsAre(Sound::blast));
    EXPECT_THAT(seen("soot"), IsEmpty());
}

TEST_F(GroundViews, AMinesSquareGoesOnPastAWrappingEdgeAlone) {
    for (const auto& [edges, column, copies] :
         {std::tuple{Edges::wrap, 19, 2U}, {Edges::wrap, 18, 1U}, {Edges::walls, 19, 1U}}) {
        begin({Mode::mines}, 3, edges);
        lay({piece_kinds::mine, {column, 2}});
        EXPECT_THAT(seen("mine_zone"), SizeIs(copies)) << column;
    }
}

TEST_F(GroundViews, OnlyADeathByBlastLeavesSootAndAScorch) {
    for (const int column : {4, 12}) {
        begin({Mode::mines});
        lay({.kind = piece_kinds::mine, .cell = {column, 3}, .value = 1});
        lay({piece_kinds::brick, {2, 5}});
        go(1, column == 4 ? Direction::right : Direction::down);
        ASSERT_EQ(state.phase, Phase::over);
        EXPECT_THAT(seen("soot"), SizeIs(column == 4 ? 1 : 0));
        EXPECT_THAT(seen("scorch"), SizeIs(column == 4 ? 1 : 0));
    }
}

TEST_F(GroundViews, ATwinThatMeetsABlastWearsTheSoot) {
    begin({Mode::mines, Mode::mirror});
    lay({.kind = piece_kinds::mine, .cell = {15, 3}, .value = 1});
    go();
    ASSERT_EQ(state.phase, Phase::over);
    EXPECT_THAT(seen("scorch"), ElementsAre(Sighting{{15, 3}}));
    EXPECT_THAT(seen("soot"), ElementsAre(Sighting{{17, 4}, 180}));
}

TEST_F(GroundViews, ABitesPointsDoNotShowThroughFog) {
    begin({Mode::hunter, Mode::fog}, 12);
    state.snakes.front().score = 50;
    lay({.kind = piece_kinds::hunter, .cell = {2, 3}, .direction = Direction::down, .value = 1});
    go();
    ASSERT_EQ(state.snakes.front().score, 30);
    EXPECT_THAT(seen("-20"), IsEmpty());
}

TEST_F(GroundViews, NoEffectShowsThroughFog) {
    begin({Mode::mines, Mode::fog});
    lay({.kind = piece_kinds::mine, .cell = {15, 3}, .value = 1});
    lay({.kind = piece_kinds::mine, .cell = {5, 2}, .value = 1});
    go();
    EXPECT_THAT(seen("blast"), ElementsAre(Sighting{{5, 2}}));
}

TEST_F(GroundViews, TheHunterShowsItsNextCellAndGlidesThere) {
    begin({Mode::hunter});
    lay({.kind = piece_kinds::hunter, .cell = {15, 1}, .direction = Direction::left, .value = 1});
    EXPECT_THAT(seen("hunter"), ElementsAre(Sighting{{15, 1}, 180}));
    EXPECT_THAT(seen("paws"), ElementsAre(Sighting{{14, 1}, 180}));
    go();
    EXPECT_EQ(seen_in(frame(0.25F), "hunter").at(0).cell, (Cell{15, 1}));
    EXPECT_EQ(seen_in(frame(0.75F), "hunter").at(0).cell, (Cell{14, 1}));
}

TEST_F(GroundViews, TheHunterBaresItsTeethBitesAndSleeps) {
    begin({Mode::hunter}, 9);
    state.snakes.front().score = 50;
    lay({.kind = piece_kinds::hunter, .cell = {2, 3}, .direction = Direction::down, .value = 1});
    EXPECT_THAT(seen("hunter_biting"), ElementsAre(Sighting{{2, 3}, 90}));
    EXPECT_THAT(seen("jaws"), ElementsAre(Sighting{{2, 4}}));
    go();
    EXPECT_THAT(seen("fed_hunter"), ElementsAre(Sighting{{2, 3}}));
    EXPECT_THAT(seen("-20"), SizeIs(1));
    EXPECT_THAT(heard(), ElementsAre(Sound::bite));
    EXPECT_THAT(bursts.bites(Time{} + 200ms), IsEmpty());
}

TEST_F(GroundViews, TheHunterGivesNoWarningOfABiteThatWillMiss) {
    begin({Mode::hunter}, 9);
    lay({.kind = piece_kinds::hunter, .cell = {0, 3}, .direction = Direction::down, .value = 1});
    EXPECT_THAT(seen("jaws"), IsEmpty());
    go();
    EXPECT_FALSE(happened(events, EventKind::cut));
}

TEST_F(GroundViews, TheHunterLooksFrightenedByAHead) {
    begin({Mode::hunter});
    lay({.kind = piece_kinds::hunter, .cell = {6, 4}, .direction = Direction::left, .value = 1});
    go();
    EXPECT_THAT(seen("hunter_fleeing"), SizeIs(1));
}

TEST_F(GroundViews, WarningsDifferInShapeAndNotInColourAlone) {
    const auto outline = [this](std::string_view name) {
        const gfx::Image image = stage.pictures.render(name, {32, 32});
        std::vector<bool> covered;
        for (const gfx::Pixel pixel : image.pixels()) {
            covered.push_back(gfx::alpha_of(pixel) > 200);
        }
        return covered;
    };
    for (const auto& [one, other] : {std::pair{"arrow", "arrow_worn"},
                                     {"clay", "stone"},
                                     {"sprout", "hedge"},
                                     {"hedge", "hedge_dry"},
                                     {"mine_zone", "mine_zone_lit"},
                                     {"hunter", "hunter_biting"},
                                     {"hunter", "hunter_fleeing"},
                                     {"hunter", "fed_hunter"}}) {
        const std::vector first = outline(one);
        const std::vector second = outline(other);
        EXPECT_GT(std::inner_product(first.begin(), first.end(), second.begin(), 0, std::plus{},
                                     std::not_equal_to{}),
                  32)
            << one << ", " << other;
    }
}

}  // namespace
}  // namespace snake::ui
