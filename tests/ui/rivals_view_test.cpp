
#include <gmock/gmock.h>

#include "snake/contest.hpp"
#include "stage/stage.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/walls_view.hpp"
#include "ui/hud/cards.hpp"
#include "ui/hud/hud.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/snake/nameplates.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

class EightSeats : public testing::Test {
protected:
    EightSeats() {
        stage.viewport = {smallest_window};
        stage.accessibility.large_text = true;
    }

    static State match_on(BoardSize board, Versus versus = Versus::last_alive) {
        snake::Setup setup{.rules = {board, Edges::walls}, .seats = max_seats};
        setup.rules.versus = versus;
        return initial_state(setup);
    }

    static std::vector<gfx::SceneItem> labels_in(gfx::Scene scene) {
        std::erase_if(scene.items, [](const gfx::SceneItem& item) {
            return !std::holds_alternative<gfx::Label>(item.shape);
        });
        return scene.items;
    }

    static const std::string& words_of(const gfx::SceneItem& item) {
        return std::get<gfx::Label>(item.shape).text;
    }

    static void expect_whole_and_apart(const std::vector<gfx::SceneItem>& labels) {
        for (const gfx::SceneItem& label : labels) {
            EXPECT_EQ(label.visible, label.bounds) << words_of(label);
            const auto touches = [&](const gfx::SceneItem& other) {
                return other.bounds.grown(-1).overlaps(label.bounds);
            };
            EXPECT_EQ(std::ranges::count_if(labels, touches), 1) << words_of(label);
        }
    }

    /// A step later, with nothing moved.
    State later() const {
        State next = state;
        ++next.steps;
        next.elapsed += 100ms;
        return next;
    }

    gfx::Scene snake_scene(const Moment& moment) {
        return stage.scene([&](Canvas& canvas) { SnakeView(moment, 1, layout).draw(canvas); });
    }

    test::Stage stage;
    State state = match_on({24, 16});
    const BoardLayout layout{{80, 100, 480, 320}, 20, 10};
    const std::vector<Nameplate> plates{max_seats, {std::string(40, 'W'), true}};
};

TEST_F(EightSeats, ADeadSnakeIsGoneWithinASecond) {
    state.phase = Phase::playing;
    state.snakes[1].alive = false;
    state.snakes[1].since = state.elapsed = 5s;
    EXPECT_GT(snake_scene({state, later(), 0.5F}).items.size(), 1U);
    state.elapsed += 900ms;
    EXPECT_EQ(snake_scene({state, later(), 0.5F}).items.size(), 1U);
}

TEST_F(EightSeats, AWinnerWhoCrashedLastIsNotDazed) {
    state.phase = Phase::won;
    state.snakes[1].alive = false;
    const auto is_dazed = [this] {
        return std::ranges::any_of(snake_scene({state, state, 1, 1s}).items,
                                   [](const gfx::SceneItem& item) {
                                       const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
                                       return sprite != nullptr && sprite->picture == "dazed";
                                   });
    };
    EXPECT_TRUE(is_dazed());
    state.snakes[1].wins = 1;
    EXPECT_FALSE(is_dazed());
}

TEST_F(EightSeats, ASnakeThatComesBackStandsStillInEitherStyle) {
    State back = later();
    back.snakes[1].gait = Gait::waited;
    state.snakes[1].body = state.snakes[2].body;
    state.snakes[1].body.push_back(state.snakes[3].body.back());
    state.snakes[1].alive = false;
    for (const BodyStyle body : {BodyStyle::tube, BodyStyle::tiles}) {
        stage.theme.body = body;
        stage.painter.paint(snake_scene({back, back}));
        EXPECT_THAT(stage.painter.paint(snake_scene({state, back, 0.3F})), testing::IsEmpty());
    }
}

TEST_F(EightSeats, ARingIsAnnouncedForItsLastSteps) {
    state.contest->stage = Contest::Stage::fight;
    const auto marked_cells = [this](int steps_left) {
        state.contest->fight_steps += next_closing(state).value().steps_left - steps_left;
        const gfx::Scene scene =
            stage.scene([&](Canvas& canvas) { draw_closing(canvas, state, layout); });
        const auto* ring = std::get_if<gfx::Blocks>(&scene.items.back().shape);
        return ring == nullptr ? 0 : std::ranges::count(ring->squares, gfx::Blocks::filled);
    };
    EXPECT_EQ(marked_cells(26), 0);
    EXPECT_EQ(marked_cells(25), 24 * 16 - 22 * 14);
}

TEST_F(EightSeats, NameplatesHideNeitherHeadsNorEachOther) {
    for (const BoardSize board : {BoardSize{12, 8}, {17, 15}, {34, 24}, {8, 40}, {256, 256}}) {
        state = match_on(board);
        BoardLayout fitted;
        const auto labels = labels_in(stage.scene([&](Canvas& canvas) {
            fitted = BoardLayout::fit(board, below_top_bar(canvas), 12);
            draw_nameplates(canvas, {state, state}, fitted, plates, below_top_bar(canvas));
        }));
        ASSERT_EQ(labels.size(), plates.size());
        expect_whole_and_apart(labels);
        for (const gfx::SceneItem& label : labels) {
            for (const Snake& snake : state.snakes) {
                EXPECT_FALSE(label.bounds.overlaps(fitted.rect_of(snake.head()))) << board.width;
            }
        }
    }
}

TEST_F(EightSeats, TheScoreboardFitsBesideAHeading) {
    state = match_on({24, 16}, Versus::score_race);
    for (Snake& snake : state.snakes) {
        snake.score = 99990;
    }
    for (const std::string& language : languages()) {
        auto labels = labels_in(stage.scene([&](Canvas& canvas) {
            draw_hud(canvas, Catalogue(language),
                     {.state = state, .plates = plates, .heading = "99990"},
                     lay_out_hud(canvas, state, canvas.bounds()));
        }));
        std::erase_if(labels,
                      [](const gfx::SceneItem& label) { return words_of(label) != "99990"; });
        EXPECT_EQ(labels.size(), plates.size() + 1);
        expect_whole_and_apart(labels);
    }
}

TEST_F(EightSeats, ResultsShareRanksAndFitInEveryLanguage) {
    state.snakes[3].wins = state.snakes[6].wins = 2;
    state.snakes[5].wins = 1;
    state.snakes[3].score = state.snakes[1].score = 50;
    for (const std::string& language : languages()) {
        const Catalogue text(language);
        const auto labels = labels_in(stage.scene([&](Canvas& canvas) {
            const Canvas::Layer clipped(canvas, below_top_bar(canvas));
            const Card card{.title = text["match.drawn"],
                            .standings = standings_of(state, plates, text),
                            .buttons = {{text["match.rematch"], "", "P"}}};
            draw_card(canvas, card, CardPlacer(canvas, state, layout), layout.rect.centre(),
                      below_top_bar(canvas));
        }));
        expect_whole_and_apart(labels);
        std::string ranks;
        for (std::size_t index = 1; index < labels.size(); ++index) {
            ranks += words_of(labels[index]).starts_with("WWW") ? words_of(labels[index - 1]) : "";
        }
        EXPECT_EQ(ranks, "11345555");
    }
}

TEST_F(EightSeats, APlanIsADotOnEachFreeCellOfIt) {
    const Cell head = state.snakes.front().head();
    std::vector<Cell> plan;
    for (int ahead = 1; ahead < 24; ++ahead) {
        plan.push_back({(head.x + ahead) % 24, head.y});
    }
    const gfx::Scene scene = stage.scene([&](Canvas& canvas) {
        draw_route(canvas, {state, state}, layout, plan);
    });
    std::erase_if(plan, [this](Cell cell) { return state.grid[cell] != Tile::free; });
    ASSERT_THAT(plan.size(), testing::AllOf(testing::Gt(10U), testing::Lt(23U)));
    ASSERT_EQ(scene.items.size(), 1 + plan.size());
    for (std::size_t index = 0; index < plan.size(); ++index) {
        EXPECT_EQ(scene.items[1 + index].bounds.centre(), layout.rect_of(plan[index]).centre());
    }
}

}  // namespace
}  // namespace snake::ui
