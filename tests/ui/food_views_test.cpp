#include <set>

#include <gmock/gmock.h>

#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/picture.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::SizeIs;

/// A picture or a label in a scene.
struct Drawn {
    gfx::Point centre;
    int degrees = 0;
    int percent = 100;
    unsigned opacity = gfx::opaque;
};

class FoodViews : public testing::Test {
protected:
    void start(Modes modes, const test::Picture& picture, const std::vector<Piece>& badges = {},
               Edges edges = Edges::walls) {
        state = test::state_from(picture, edges);
        state.rules.modes = modes;
        state.pieces.insert(state.pieces.end(), badges.begin(), badges.end());
        previous = state;
    }

    void play() {
        previous = state;
        events = take_step(state);
        arrivals.watch({previous, state, 0}, Time{});
        bursts.add(events, state, Time{} - step_duration(state, false) / 3);
    }

    /// Those of that name. Shadows, which are blurred, are left out.
    std::vector<Drawn> drawn(std::string_view name, float progress = 1, Duration age = 9s) {
        const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
            Moment moment{previous, state, progress};
            moment.arrivals = Arrivals(arrivals).watch(moment, Time{} + age);
            draw_board(canvas, moment, layout());
            bursts.draw(canvas, layout(), Time{} + age);
        });
        std::vector<Drawn> found;
        for (const gfx::SceneItem& item : scene.items) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            const auto* label = std::get_if<gfx::Label>(&item.shape);
            if (sprite != nullptr && sprite->picture == name && sprite->blur == 0) {
                found.push_back(
                    {item.bounds.centre(), sprite->degrees, sprite->percent, item.opacity});
            } else if (label != nullptr && label->text == name) {
                found.push_back({item.bounds.centre()});
            }
        }
        return found;
    }

    std::vector<Sound> sounds() const {
        std::vector<Sound> heard;
        for (const Event& event : events) {
            if (const auto sound = sound_under(state.rules.modes, event, std::nullopt)) {
                heard.push_back(*sound);
            }
        }
        return heard;
    }

    BoardLayout layout() const {
        const BoardSize size = state.grid.size();
        return {{80, 80, size.width * cell, size.height * cell}, cell, 10};
    }

    /// Within `slack` cells of a point that is given in cells.
    auto at(float x, float y, float slack = 0.03F) const {
        const gfx::Vec place = layout().centre_of({}) + gfx::Vec{x, y} * cell;
        return testing::Truly([=](const Drawn& thing) {
            return (gfx::Vec::of(thing.centre.x, thing.centre.y) - place).length() <= slack * cell;
        });
    }

    static constexpr int cell = 40;
    State previous;
    State state;
    EventList events;
    Arrivals arrivals;
    Bursts bursts;
    test::Stage stage;
};

Piece linked(PieceKind kind, Cell cell, int number, Cell other) {
    return {.kind = kind, .cell = cell, .value = number, .link = other};
}

Piece badge(PieceKind kind, Cell cell, int value) {
    return {.kind = kind, .cell = cell, .value = value};
}

TEST_F(FoodViews, EachOfNineLocksSharesASignWithItsKeyAlone) {
    start({Mode::keys}, {">A.......", ".........", ".........", "........."});
    for (int x = 0; x < 9; ++x) {
        state.pieces.push_back(linked(piece_kinds::lock, {x, 1}, x + 1, {x, 3}));
        state.pieces.push_back(linked(piece_kinds::key, {x, 3}, x + 1, {x, 1}));
        state.grid[{x, 1}] = state.grid[{x, 3}] = Tile::piece;
    }
    const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
        draw_board(canvas, {state, state}, layout());
    });
    std::vector<std::string_view> signs;
    for (const gfx::SceneItem& item : scene.items) {
        const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
        if (sprite != nullptr && sprite->picture.starts_with("icons/")) {
            signs.push_back(sprite->picture);
        }
    }
    ASSERT_THAT(signs, SizeIs(18));
    EXPECT_THAT(std::set(signs.begin(), signs.end()), SizeIs(9));
    for (std::size_t lock = 0; lock < signs.size(); lock += 2) {
        EXPECT_EQ(signs[lock], signs[lock + 1]);
    }
}

TEST_F(FoodViews, ALockSpringsOpenWhenItsKeyIsTaken) {
    start({Mode::keys}, {">AK...", "......", "....L."});
    play();
    EXPECT_THAT(drawn("key", 0.05F), SizeIs(1));
    EXPECT_THAT(drawn("lock_open", 1, 0ms), ElementsAre(at(4, 2)));
    EXPECT_THAT(drawn("lock_open", 1, 400ms), ElementsAre(at(4.3F, 1)));
    EXPECT_THAT(drawn("lock_open"), IsEmpty());
    EXPECT_THAT(drawn("lock"), IsEmpty());
    EXPECT_THAT(sounds(), ElementsAre(Sound::unlock));
}

TEST_F(FoodViews, ACrateSlidesAheadOfTheHeadAndBurstsOnItsGoal) {
    start({Mode::crates}, {".......", ">AX.x..", "......."});
    EXPECT_THAT(drawn("push_crash"), IsEmpty());
    EXPECT_THAT(drawn("push_hop"), IsEmpty());
    play();
    EXPECT_THAT(drawn("crate", 0.5F, 0ms), ElementsAre(at(2.5F, 1)));
    EXPECT_THAT(sounds(), ElementsAre(Sound::push));
    play();
    EXPECT_THAT(drawn("crate", 0.2F), ElementsAre(at(3.5F, 1)));
    EXPECT_THAT(drawn("crate"), IsEmpty());
    EXPECT_THAT(drawn("plank", 1, 200ms), testing::Not(IsEmpty()));
    EXPECT_THAT(sounds(), Contains(Sound::deliver));
}

TEST_F(FoodViews, ACrateSlidesOntoItsGoalThoughItsFoodRunsOffAtOnce) {
    start({Mode::crates, Mode::runaway}, {"........", ">AX..x..", "........"});
    for (int step = 0; step < 3; ++step) {
        play();
    }
    ASSERT_NE(state.food.at(0).cell, (Cell{5, 1}));
    EXPECT_THAT(drawn("crate", 0.2F), Contains(at(4.5F, 1)));
}

TEST_F(FoodViews, ACrateOnItsWayOverAWrappingEdgeShowsOnBothSides) {
    start({Mode::crates}, {".x...", "..>AX", "....."}, {}, Edges::wrap);
    play();
    EXPECT_THAT(drawn("crate", 0.5F), testing::UnorderedElementsAre(at(4.5F, 1), at(-0.5F, 1)));
}

TEST_F(FoodViews, ACrateWarnsOfThePushThatIsACrash) {
    start({Mode::crates}, {".......", ">A..X#.", "..x...."});
    for (int step = 0; step < 3; ++step) {
        EXPECT_THAT(drawn("push_crash"), ElementsAre(at(4, 1)));
        play();
    }
    EXPECT_EQ(state.phase, Phase::over);
}

TEST_F(FoodViews, ACrateWarnsOfAHopAndIsSeenToMakeIt) {
    start({Mode::crates}, {".........", ".........", ".........", "..x..>AX.", ".........",
                           ".........", "........."});
    EXPECT_THAT(drawn("push_hop"), ElementsAre(at(7, 3)));
    play();
    EXPECT_THAT(sounds(), Contains(Sound::hop));
    EXPECT_THAT(drawn("crate", 0, 0ms), ElementsAre(at(7, 3)));
    const Cell landing = state.pieces.back().cell;
    EXPECT_THAT(drawn("crate"),
                ElementsAre(at(static_cast<float>(landing.x), static_cast<float>(landing.y))));
}

TEST_F(FoodViews, ArmourIsOnItsSidesAloneAndGlidesWithItsFood) {
    Piece shield{piece_kinds::shield, {9, 3}};
    shield.sides =
        1U << static_cast<unsigned>(Direction::up) | 1U << static_cast<unsigned>(Direction::left);
    const std::string bare(12, '.');
    start({Mode::shields, Mode::magnet}, {">A..........", bare, bare, ".........*..", bare},
          {shield});
    play();
    play();
    const std::vector plates = drawn("shield", 0.5F);
    EXPECT_THAT(plates, testing::UnorderedElementsAre(Field(&Drawn::degrees, 270),
                                                      Field(&Drawn::degrees, 180)));
    EXPECT_THAT(plates, Each(at(9, 2.5F)));
    EXPECT_THAT(drawn("apple", 0.5F), ElementsAre(at(9, 2.5F)));
}

TEST_F(FoodViews, ArmouredFoodHasNoRaysThatCouldPassForSpikes) {
    start({Mode::shields, Mode::harvest}, {">A....", "..*.*."},
          {{.kind = piece_kinds::shield, .cell = {4, 1}, .sides = 1}});
    EXPECT_THAT(drawn("rays"), ElementsAre(at(2, 1)));
}

TEST_F(FoodViews, OnlyTheDueNumberIsAFruit) {
    start({Mode::tally}, {">A*...", "......", "*.*..."},
          {badge(piece_kinds::number, {2, 0}, 1), badge(piece_kinds::number, {2, 2}, 2),
           badge(piece_kinds::number, {0, 2}, 3)});
    EXPECT_THAT(drawn("apple"), ElementsAre(at(2, 0)));
    EXPECT_THAT(drawn("rays"), ElementsAre(at(2, 0)));
    EXPECT_THAT(drawn("number"), ElementsAre(at(0, 2), at(2, 2)));
    EXPECT_THAT(drawn("3"), ElementsAre(at(0, 2, 0.2F)));
    play();
    EXPECT_THAT(drawn("1", 0.1F), SizeIs(1));
    EXPECT_THAT(drawn("1"), IsEmpty());
    EXPECT_THAT(drawn("apple"), ElementsAre(at(2, 2)));
    EXPECT_THAT(drawn("number"), ElementsAre(at(0, 2)));
}

TEST_F(FoodViews, ThePullPointsToWhereFoodDriftsNext) {
    start({Mode::magnet}, {">A........", "..........", "........*."});
    EXPECT_THAT(drawn("magnet"), ElementsAre(at(1, 0)));
    EXPECT_THAT(drawn("pull"), ElementsAre(at(8, 1, 0.2F)));
    play();
    play();
    EXPECT_EQ(state.food.front().cell, (Cell{8, 1}));
}

TEST(MagnetView, AMealClinksUnlessAnotherModeHasASoundForIt) {
    const Event meal{EventKind::ate};
    EXPECT_EQ(magnet_view().sound(meal, Sound::eat), Sound::clink);
    EXPECT_EQ(magnet_view().sound(meal, Sound::swap), Sound::swap);
}

TEST_F(FoodViews, AMealDoesNotGlideToANeighbourThatOnceWentThatWay) {
    start({Mode::magnet}, {">A*..", "..*.."});
    state.food.back().running = Direction::down;
    play();
    EXPECT_THAT(drawn("apple", 0.5F), ElementsAre(at(2, 0), at(2, 1)));
    EXPECT_THAT(drawn("apple"), ElementsAre(at(2, 1)));
}

TEST_F(FoodViews, FoodThatChangesLayersFadesAtItsFullSize) {
    start({Mode::layers}, {">A*...", "......", "*....."},
          {badge(piece_kinds::faint_food, {5, 2}, 0)});
    state.rules.food = 2;
    play();
    const auto fading = testing::AllOf(Field(&Drawn::percent, 100), Field(&Drawn::opacity, 128U));
    EXPECT_THAT(drawn("apple", 0.5F, 0ms), Contains(testing::AllOf(at(0, 2), fading)));
    EXPECT_THAT(drawn("apple", 0.5F, 0ms), Contains(testing::AllOf(at(5, 2), fading)));
}

TEST_F(FoodViews, TheThrowLandsOnTheFaceThatTheLastFoodShowed) {
    start({Mode::dice}, {"........", ">A.*....", "........", "........", "........"});
    state.rules.food = 1;
    play();
    const std::string face = "die_" + std::to_string(state.pieces.at(0).value.value());
    EXPECT_THAT(drawn(face), ElementsAre(at(3, 1, 0.6F)));
    play();
    EXPECT_THAT(sounds(), ElementsAre(Sound::roll));
    EXPECT_THAT(drawn(face, 1, 500ms), Contains(at(2, 2.4F)));
    EXPECT_THAT(drawn("apple", 1, 0ms), testing::AllOf(SizeIs(state.food.size()), Each(at(3, 1))));
}

TEST_F(FoodViews, TheHarvestFliesOutOfItsBasketUnlessMotionIsReduced) {
    start({Mode::harvest}, {"........", ">A*.....", "........", "........", "........"});
    state.rules.food = 1;
    EXPECT_THAT(drawn("basket"), ElementsAre(at(2, 1)));
    play();
    EXPECT_THAT(drawn("apple", 1, 0ms), testing::AllOf(SizeIs(24), Each(at(2, 1))));
    EXPECT_TRUE(arrivals.active(Time{} + 300ms));
    EXPECT_FALSE(arrivals.active(Time{} + 400ms));
    EXPECT_THAT(drawn("basket"), IsEmpty());
    stage.accessibility.reduced_motion = true;
    EXPECT_THAT(drawn("apple", 1, 0ms), testing::AllOf(SizeIs(24), Each(testing::Not(at(2, 1)))));
}

}  // namespace
}  // namespace snake::ui
