#include <gmock/gmock.h>

#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/moves.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/hud/card_placer.hpp"
#include "ui/hud/readings.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/expression.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;

/// Each test runs with a tube and with tiles.
class BodyViews : public testing::TestWithParam<BodyStyle> {
protected:
    static constexpr int cell = 20;

    BodyViews() { stage.theme.body = GetParam(); }

    void start(const test::Picture& picture, Modes modes) {
        state = test::state_from(picture);
        state.rules.modes = modes;
        state.echoes.resize(modes.has(Mode::echo) ? state.snakes.size() : 0);
        before = state;
    }

    void play(std::string_view moves) {
        for (const char move : moves) {
            before = state;
            events = take_step(state, test::turns_from({&move, 1}));
        }
    }

    void lay(const Piece& piece) {
        state.pieces.push_back(piece);
        if (piece.kind.tile != Tile::free) {
            state.grid[piece.cell] = piece.kind.tile;
        }
        before = state;
    }

    BoardLayout layout() const {
        return {{0, 0, state.grid.size().width * cell, state.grid.size().height * cell}, cell};
    }

    gfx::Scene board(float progress = 1) {
        return stage.scene([&](Canvas& canvas) {
            draw_board(canvas, {before, state, progress}, layout());
        });
    }

    /// The middles of the sprites and tubes of this picture, shadows apart.
    static std::vector<gfx::Point> places_of(std::string_view picture, const gfx::Scene& scene) {
        std::vector<gfx::Point> places;
        for (const gfx::SceneItem& item : scene.items) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            const auto* tube = std::get_if<gfx::Tube>(&item.shape);
            if ((sprite != nullptr && sprite->picture == picture && !sprite->tint) ||
                (tube != nullptr && tube->texture == picture && !tube->tint)) {
                places.push_back(item.bounds.centre());
            }
        }
        return places;
    }

    std::vector<Cell> cells_of(std::string_view picture) {
        std::vector<Cell> cells;
        for (const gfx::Point place : places_of(picture, board())) {
            cells.push_back({place.x / cell, place.y / cell});
        }
        return cells;
    }

    std::string_view dashes() const {
        return GetParam() == BodyStyle::tube ? "faint_body" : "faint_tile";
    }

    /// The middle of a cell, with only the first snake drawn.
    gfx::Pixel pixel_at(Cell where, float progress = 1) {
        const auto [x, y] = layout().rect_of(where).centre();
        return stage
            .paint([&](Canvas& canvas) {
                SnakeView({before, state, progress}, 0, layout()).draw(canvas);
            })
            .at(x, y);
    }

    bool covers(Cell where, float progress = 1) {
        return pixel_at(where, progress) != stage.theme.window.pixel();
    }

    Face face() const { return expression_of({before, state, 1}, 0).face; }

    State before;
    State state;
    EventList events;
    test::Stage stage;
};

TEST_P(BodyViews, ATwinGlidesOppositeWithAFaceAndOnlyItsSnakeHasThePointer) {
    start({">>A.....", "........", "........", "........"}, {Mode::mirror});
    play(".");
    EXPECT_THAT(places_of("head_left", board(0.5F)), ElementsAre(gfx::Point{100, 70}));
    EXPECT_THAT(cells_of("pupils"), UnorderedElementsAre(Cell{3, 0}, Cell{4, 3}));
    EXPECT_THAT(cells_of("pointer"), ElementsAre(Cell{4, 0}));
    EXPECT_THAT(places_of("pivot", board()), ElementsAre(layout().rect.centre()));
}

TEST_P(BodyViews, ARivalHasNoPointer) {
    start({">>A.....", ">>B.....", "........", "........"}, {Mode::mirror});
    const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
        draw_board(canvas, {.previous = state, .state = state, .rivals = 0b10}, layout());
    });
    EXPECT_THAT(places_of("pointer", scene), ElementsAre(testing::Field(&gfx::Point::y, cell / 2)));
}

TEST_P(BodyViews, AnEchoUnderABodyIsMarkedOnIt) {
    start({"........", ">>>>>A..", "........"}, {Mode::echo});
    state.echoes.front().body = {{{2, 2}, Direction::down}, {{2, 1}, Direction::down}};
    EXPECT_THAT(cells_of("echo_track"), ElementsAre(Cell{2, 1}));
}

TEST_P(BodyViews, OnlyTheOneThatCrashedShowsTheImpact) {
    start({">>A.....", "........", "........", "....#..."}, {Mode::mirror});
    play(".");
    EXPECT_THAT(cells_of("dazed"), testing::SizeIs(2));
    EXPECT_THAT(cells_of("impact"), ElementsAre(Cell{4, 3}));
}

TEST_P(BodyViews, FogIsClearRoundATwin) {
    start({">>A" + std::string(27, '.'), std::string(30, '.')}, {Mode::mirror, Mode::fog});
    const gfx::Image& frame = stage.paint([&](Canvas& canvas) {
        draw_board(canvas, {state, state}, layout());
    });
    EXPECT_EQ(frame.at(15 * cell, cell), stage.theme.fog.pixel());
    EXPECT_NE(frame.at(25 * cell, cell), stage.theme.fog.pixel());
}

TEST_P(BodyViews, AnEchoIsAnnouncedByItsTrackAndLairAndThenGlides) {
    start({">A..............", "................"}, {Mode::echo});
    play("....");
    EXPECT_THAT(cells_of("echo_track"), UnorderedElementsAre(Cell{1, 0}, Cell{2, 0}, Cell{3, 0}));
    EXPECT_THAT(cells_of("echo_lair"), ElementsAre(Cell{1, 0}));
    EXPECT_THAT(cells_of("echo_head"), IsEmpty());
    play("......");
    const gfx::Point head = layout().rect_of(state.echoes.front().body.front().cell).centre();
    EXPECT_THAT(places_of("echo_head", board(0.5F)),
                ElementsAre(gfx::Point{head.x - cell / 2, head.y}));
    EXPECT_THAT(cells_of("echo_lair"), IsEmpty());
}

TEST_P(BodyViews, HolesAreDashedOnTheLightSquaresOnly) {
    start({"........", ">>>>>>A."}, {Mode::holes});
    EXPECT_THAT(cells_of(dashes()), UnorderedElementsAre(Cell{1, 1}, Cell{3, 1}, Cell{5, 1}));
    EXPECT_NE(pixel_at({3, 1}), pixel_at({4, 1}));
}

TEST_P(BodyViews, AMealLeavesTheBodyAndTheOtherLayersFoodDashed) {
    start({">>A*....", "........", "........"}, {Mode::layers});
    lay({.kind = piece_kinds::faint_food, .cell = {6, 2}, .value = 0});
    EXPECT_THAT(cells_of("faint_food"), ElementsAre(Cell{6, 2}));
    EXPECT_THAT(cells_of(dashes()), IsEmpty());
    play(".");
    EXPECT_THAT(places_of(dashes(), board(0)), IsEmpty());
    EXPECT_THAT(cells_of(dashes()), UnorderedElementsAre(Cell{0, 0}, Cell{1, 0}, Cell{2, 0}));
    EXPECT_EQ(layers_view().sound(events.front(), Sound::eat), Sound::swap);
}

TEST_P(BodyViews, AHeadIsHeardOnceAsItGoesThroughAHole) {
    start({"......", ">>>>v.", "...A<."}, {Mode::holes});
    play("U");
    ASSERT_THAT(events, ElementsAre(Event{EventKind::crossed, 0, {3, 1}}));
    EXPECT_EQ(holes_view().sound(events.front(), {}), Sound::whoosh);
    play("U");
    EXPECT_THAT(events, IsEmpty());
}

TEST_P(BodyViews, AnEchoIsHeardOnceAsItComesOut) {
    start({">>A.................", "...................."}, {Mode::echo});
    play(".........");
    ASSERT_THAT(events, ElementsAre(Event{EventKind::echoed, 0, {2, 0}}));
    EXPECT_EQ(echo_view().sound(events.front(), {}), Sound::echo);
    play(".");
    EXPECT_THAT(events, IsEmpty());
}

TEST_P(BodyViews, AGhostIsOnePlainSnake) {
    start({"........", ">>>>A...", "........", "........"}, {Mode::holes, Mode::mirror});
    const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
        draw_ghost(canvas, {state, state}, layout());
    });
    EXPECT_THAT(places_of("pupils", scene), testing::SizeIs(1));
    EXPECT_THAT(places_of(dashes(), scene), IsEmpty());
}

TEST_P(BodyViews, ACutTailFadesWhereItLayAndLeavesScraps) {
    start({">>>>>v", "....A<", "......"}, {Mode::scraps});
    state.snakes.front().heading = Direction::up;
    EXPECT_EQ(face(), Face::worried);
    play(".");
    EXPECT_TRUE(covers({1, 0}, 0.6F));
    EXPECT_FALSE(covers({1, 0}));
    EXPECT_THAT(cells_of("scrap"), testing::IsSupersetOf({Cell{1, 0}, Cell{2, 0}, Cell{3, 0}}));
    EXPECT_EQ(scraps_view().sound(events.front(), {}), Sound::snip);
}

TEST_P(BodyViews, AScrapChangesShapeBeforeItRots) {
    start({">A....", "......"}, {Mode::scraps});
    lay({.kind = piece_kinds::scrap, .cell = {1, 1}, .value = 60});
    lay({.kind = piece_kinds::scrap, .cell = {3, 1}, .value = 10});
    EXPECT_THAT(cells_of("scrap"), ElementsAre(Cell{1, 1}));
    EXPECT_THAT(cells_of("rotten_scrap"), ElementsAre(Cell{3, 1}));
}

TEST_P(BodyViews, ADeadRivalFallsApartOverItsFood) {
    start({">>>>A#", "......", ">B....", "......"}, {Mode::scraps});
    play(".");
    EXPECT_THAT(cells_of(dashes()), UnorderedElementsAre(Cell{1, 0}, Cell{3, 0}));
}

TEST_P(BodyViews, ALeapCoversItsBridgesAsTheHeadPassesThem) {
    start({">>A.......", ".........."}, {Mode::bridges, Mode::portals});
    for (int x = 3; x <= 6; ++x) {
        lay({piece_kinds::bridge, {x, 0}});
    }
    play(".");
    EXPECT_TRUE(covers({3, 0}, 0.5F));
    EXPECT_FALSE(covers({6, 0}, 0.5F));
    EXPECT_TRUE(covers({5, 0}));
    EXPECT_THAT(cells_of("hole"), IsEmpty());
}

TEST_P(BodyViews, TheFaceWorriesOnlyAboutWhatWouldHurt) {
    start({">>>v.", ".A<<.", "....."}, {Mode::holes});
    state.snakes.front().heading = Direction::up;
    EXPECT_EQ(face(), Face::worried);
    start({">>>>v", "..A<<", "....."}, {Mode::holes});
    state.snakes.front().heading = Direction::up;
    EXPECT_NE(expression_of({before, state, 0}, 0).face, Face::worried);

    start({"......", ">A....", "......"}, {Mode::mines, Mode::arrows});
    lay({piece_kinds::mine, {3, 0}});
    EXPECT_NE(face(), Face::worried);
    state.pieces.back().value = 2;
    EXPECT_EQ(face(), Face::worried);

    start({"......", ">A.#..", "......"}, {Mode::arrows});
    EXPECT_EQ(face(), Face::worried);
    lay({piece_kinds::arrow, {2, 1}, Direction::down, 0, 9});
    EXPECT_NE(face(), Face::worried);
}

/// Towards the first food where that is safe.
Direction greedy_way(const State& round) {
    const Snake& snake = round.snakes.front();
    const Cell goal = round.food.empty() ? Cell{} : round.food.front().cell;
    return std::ranges::min(directions, {}, [&](Direction way) {
        const Destination to = destination(round, snake, way);
        const bool is_barred = to.passage == Passage::blocked || way == opposite(snake.heading);
        return is_barred ? round.grid.size().area() : distance(round.grid, to.cell, goal);
    });
}

TEST_P(BodyViews, InBlendsEveryHeadStartsAStepWhereItEndedTheLast) {
    for (const Modes modes :
         {Modes{Mode::gates, Mode::bridges, Mode::holes, Mode::zen},
          Modes{Mode::gates, Mode::bridges, Mode::mirror, Mode::scraps, Mode::zen},
          Modes{Mode::echo, Mode::layers, Mode::hunter, Mode::bridges, Mode::zen}}) {
        state = initial_state({{.board = {14, 11}, .edges = Edges::walls, .modes = modes}, 7});
        state.phase = Phase::playing;
        before = state;
        for (int count = 0; count < 300 && state.phase == Phase::playing; ++count) {
            const std::vector ended = places_of("pupils", board());
            before = state;
            take_step(state, {{greedy_way(state)}});
            const std::vector started = places_of("pupils", board(0));
            // A blink hides the pupils.
            if (!ended.empty() && !started.empty()) {
                ASSERT_NEAR(started.back().x, ended.back().x, cell / 4.0) << count;
                ASSERT_NEAR(started.back().y, ended.back().y, cell / 4.0) << count;
            }
        }
        EXPECT_GT(state.foods_eaten, 5);
    }
}

INSTANTIATE_TEST_SUITE_P(Styles, BodyViews, testing::Values(BodyStyle::tube, BodyStyle::tiles));

std::vector<std::string> readings_in(const State& state) {
    std::vector<std::string> words;
    for (const Reading& reading : readings_of({.state = state}, Catalogue("en"))) {
        words.push_back(reading.caption + " " + reading.value);
    }
    return words;
}

TEST(BodyReadings, LengthShowsWhereItDoesNotFollowTheScore) {
    State state = test::state_from({">>A.."});
    for (const Mode mode : {Mode::holes, Mode::scraps, Mode::hunter, Mode::zen}) {
        state.rules.modes = {mode};
        EXPECT_THAT(readings_in(state), Contains("LENGTH 3"));
    }
    state.rules.modes = {Mode::echo};
    EXPECT_THAT(readings_in(state), Not(Contains("LENGTH 3")));
}

TEST(BodyReadings, ScrapsCountsTheCutsAndTheScrapsLeft) {
    State state = test::state_from({">>A.."});
    state.rules.modes = {Mode::scraps};
    state.snakes.front().cuts = 1;
    state.pieces = {{piece_kinds::scrap, {4, 0}}, {piece_kinds::arrow, {3, 0}}};
    EXPECT_THAT(readings_in(state), testing::IsSupersetOf({"CUTS LEFT 2", "SCRAPS 1"}));
}

TEST(CardsOverModes, KeepOffATwinAKeyALockAndACrate) {
    test::Stage stage;
    const BoardLayout layout{{0, 0, 800, 600}, 40};
    const auto hides = [&](const State& state, Cell cell) {
        const Canvas canvas(stage.viewport, stage.theme, stage.fonts);
        const CardPlacer::Wish wish{[](float /*zoom*/) {
                                        return gfx::Size{160, 120};
                                    },
                                    layout.rect_of(cell).centre(), layout.rect};
        return CardPlacer(canvas, state, layout).find(wish).bounds.overlaps(layout.rect_of(cell));
    };
    test::Picture picture(15, std::string(20, '.'));
    picture[3].replace(2, 3, ">>A");
    State state = test::state_from(picture);
    const Cell twin = half_turned(state.grid.size(), state.snakes.front().head());
    EXPECT_TRUE(hides(state, twin));
    for (const PieceKind kind : {piece_kinds::key, piece_kinds::lock, piece_kinds::crate}) {
        state.pieces = {{kind, twin}};
        EXPECT_FALSE(hides(state, twin)) << kind.name;
    }
    state.pieces.clear();
    state.rules.modes = {Mode::mirror};
    EXPECT_FALSE(hides(state, twin));
}

}  // namespace
}  // namespace snake::ui
