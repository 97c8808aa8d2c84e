#include <set>

#include <gmock/gmock.h>

#include "snake/queries.hpp"
#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/board/thumbnail.hpp"
#include "ui/hud/hud.hpp"

namespace snake::ui {
namespace {

/// The names of the pictures and the words in a scene.
std::vector<std::string> contents_of(const gfx::Scene& scene) {
    std::vector<std::string> contents;
    for (const gfx::SceneItem& item : scene.items) {
        if (const auto* label = std::get_if<gfx::Label>(&item.shape)) {
            contents.push_back(label->text);
        } else if (const auto* sprite = std::get_if<gfx::Sprite>(&item.shape)) {
            contents.emplace_back(sprite->picture);
        }
    }
    return contents;
}

class ModeViews : public testing::Test {
protected:
    BoardLayout layout(const Canvas& canvas) const {
        return lay_out_board(canvas, state.grid.size(), canvas.bounds());
    }

    std::vector<std::string> board() {
        return contents_of(stage.scene([&](Canvas& canvas) {
            draw_board(canvas, {state, state}, layout(canvas));
        }));
    }

    std::vector<std::string> bursts_of_a_step() {
        Bursts bursts;
        const EventList events = take_step(state);
        bursts.add(events, state, Time{});
        return contents_of(stage.scene([&](Canvas& canvas) {
            bursts.draw(canvas, layout(canvas), Time{std::chrono::milliseconds(200)});
        }));
    }

    void put(ItemKind kind, Cell cell) {
        state.items.push_back({cell, kind, 40, 40});
        state.grid[cell] = Tile::item;
    }

    State state;
    test::Stage stage;
};

TEST_F(ModeViews, DoubledFoodThroughAPortalShowsOnce) {
    state = test::state_from({">A*..", "...*."});
    state.rules.modes = {Mode::portals, Mode::powerups, Mode::flip};
    state.snakes.front().power_left.fill(power_steps);
    EXPECT_THAT(bursts_of_a_step(), testing::ElementsAre("+20"));
}

TEST_F(ModeViews, PoisonShowsThePointsLost) {
    state = test::state_from({">A...", "....."});
    state.rules.modes = {Mode::poison};
    state.snakes.front().score = 30;
    put(ItemKind::poison, {2, 0});
    EXPECT_THAT(bursts_of_a_step(), testing::ElementsAre("-10"));
}

TEST_F(ModeViews, EachAddsItsSignsOnlyWhenItsModeIsOn) {
    state = test::state_from({">A...", "****."});
    put(ItemKind::bonus, {4, 0});
    for (const char* sign : {"portal", "100"}) {
        state.rules.modes = {};
        EXPECT_THAT(board(), testing::Not(testing::Contains(sign)));
        state.rules.modes = {Mode::portals, Mode::bonus};
        EXPECT_THAT(board(), testing::Contains(sign));
    }
}

TEST_F(ModeViews, PortalPairsHaveTheirOwnEmblemsAndKeepThemWhenAnotherIsEaten) {
    state = test::state_from({">A....", "******"});
    state.rules.modes = {Mode::portals};
    const auto emblems = [this] {
        std::vector<std::string> found = board();
        std::erase_if(found,
                      [](const std::string& name) { return !name.starts_with("icons/pair_"); });
        return found;
    };
    const std::vector all = emblems();
    ASSERT_THAT(all, testing::ElementsAre(all.at(0), all.at(0), all.at(2), all.at(2), all.at(4),
                                          all.at(4)));
    EXPECT_EQ(std::set(all.begin(), all.end()).size(), 3U);
    state.food.erase(state.food.begin(), state.food.begin() + 2);
    EXPECT_EQ(emblems(), std::vector(all.begin() + 2, all.end()));
}

TEST_F(ModeViews, ACrowdOfFoodIsOneGridWithNoSigns) {
    state = initial_state({{.board = {64, 64}, .food = 1000, .modes = {Mode::portals}}});
    EXPECT_THAT(board(), testing::Not(testing::Contains("portal")));
    EXPECT_THAT(board(), testing::Not(testing::Contains(testing::StartsWith("icons/pair_"))));
    const auto layout = BoardLayout::fit(state.grid.size(), {0, 0, 256, 256}, 0);
    const gfx::Image& frame = stage.paint([&](Canvas& canvas) {
        draw_board(canvas, {state, state}, layout);
    });
    for (int position = 0; position < state.grid.size().area(); ++position) {
        const Cell cell = state.grid.cell_at(position);
        const auto [x, y] = layout.rect_of(cell).centre();
        if (distance(state.grid, cell, state.snakes.front().head()) > 10) {
            ASSERT_EQ(frame.at(x, y) == stage.theme.juice.front().pixel(),
                      state.grid[cell] == Tile::food);
        }
    }
}

TEST_F(ModeViews, APieceIsDrawnByItsNameUnlessItIsAWall) {
    state = test::state_from({">A...", "....#"});
    state.pieces = {{{"key"}, {3, 0}}, {piece_kinds::brick, {4, 1}}};
    EXPECT_THAT(board(), testing::Contains("key"));
    EXPECT_THAT(board(), testing::Not(testing::Contains("brick")));
}

TEST(TopBarFit, EveryModeLeavesTheMenuButtonClearInEveryLanguage) {
    Rules rules = find_preset("orchard").value_or(Rules{});
    rules.target = 100;
    for (const Mode mode : all_modes) {
        rules.modes.set(mode);
        rules.modes.set(mode, !clash_in(rules.modes));
    }
    State state = initial_state({rules});
    state.snakes.front().score = 99990;
    test::Stage stage;
    stage.viewport = {smallest_window};
    stage.accessibility.large_text = true;
    for (const std::string& language : languages()) {
        const Catalogue text(language);
        int button = 0;
        const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
            button = draw_hud(canvas, text, {.state = state, .score_to_beat = 99990},
                              lay_out_hud(canvas, state, canvas.bounds()))
                         .x;
        });
        std::vector<std::string> words;
        for (const gfx::SceneItem& item : scene.items) {
            if (const auto* label = std::get_if<gfx::Label>(&item.shape)) {
                words.push_back(label->text);
                EXPECT_EQ(item.bounds.right() > button, label->text == "Esc") << label->text;
            }
        }
        EXPECT_THAT(words, testing::IsSupersetOf({text["bar.time"], text["bar.target"]}));
        EXPECT_THAT(words, testing::Contains("/ 100"));
    }
}

class HugeMaze : public testing::Test {
protected:
    static State maze() {
        snake::Setup setup{{{max_board_side, max_board_side}, Edges::walls}};
        for (int y = 1; y < max_board_side; y += 2) {
            for (int x = 1; x < max_board_side; x += 2) {
                setup.walls.push_back({x, y});
            }
        }
        setup.starts = {{{4, 4}}};
        return initial_state(setup);
    }

    const State state = maze();
    test::Stage stage;
};

TEST_F(HugeMaze, TakesFewItemsToDraw) {
    const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
        draw_board(canvas, {state, state},
                   BoardLayout::fit(state.grid.size(), canvas.bounds(), 10));
    });
    EXPECT_LT(scene.items.size(), 200U);
}

TEST_F(HugeMaze, StaysInsideItsThumbnail) {
    const gfx::Rect area{100, 100, 90, 50};
    const gfx::Scene scene =
        stage.scene([&](Canvas& canvas) { draw_thumbnail(canvas, state, area); });
    ASSERT_GT(scene.items.size(), 1U);
    for (const gfx::SceneItem& item : std::span(scene.items).subspan(1)) {
        EXPECT_EQ(item.visible.hull(area.grown(4)), area.grown(4));
    }
}

}  // namespace
}  // namespace snake::ui
