#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/highlight.hpp"
#include "screens/text_fit.hpp"
#include "storage/files.hpp"
#include "ui/menu/menu_control.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::IsSupersetOf;
using ui::Key;

struct Home : testing::Test, test::Player {
    void finish(const snake::Setup& setup, Phase phase, int score, std::int64_t steps) {
        archive.finish({Recording(setup)},
                       {.setup = setup, .phase = phase, .score = score, .steps = steps}, {});
    }

    int board_height() {
        for (const gfx::SceneItem& item : scene().items) {
            if (std::holds_alternative<gfx::Chequer>(item.shape)) {
                return item.bounds.height;
            }
        }
        return 0;
    }
};

TEST_F(Home, TheTilesShowThePlayersProgress) {
    EXPECT_THAT(texts(), IsSupersetOf({"Boards, modes", "0 of 144 stars", "New each day",
                                       "Beat the clock"}));
    const formats::Level level = levels::campaign_level(2);
    finish(level.setup, Phase::won, 50, level.par->three_stars);
    finish({settings.rules()}, Phase::over, 340, 9);
    for (const int age : {1, 2}) {
        finish(levels::daily_setup(context.today() - std::chrono::days(age)), Phase::over, 10, 9);
    }
    for (const Phase phase : {Phase::won, Phase::over, Phase::over}) {
        finish({.rules = settings.rules(), .seats = 2}, phase, 10, 9);
    }
    snake::Setup trial{settings.rules()};
    trial.rules.target = settings.trial.target;
    archive.finish({Recording(trial)}, {.setup = trial, .phase = Phase::won, .time = 41'235ms}, {});
    finish(levels::puzzle_level(3).setup, Phase::won, 30, 10);

    const auto all = IsSupersetOf(
        {"Best 340", "0:41.235", "3 of 144 stars", "Streak: 2", "Won 1 of 3", "1 of 40"});
    press(Key::escape);
    EXPECT_THAT(texts(), all);
    relaunch();
    EXPECT_THAT(texts(), all);
}

TEST_F(Home, ATileLightsUpOnlyUnderThePointerAndAClickOpensIt) {
    EXPECT_FALSE(highlight_in(*this));
    const gfx::Point tile = find("Daily").value().centre();
    send(ui::PointerMove{tile});
    EXPECT_TRUE(highlight_in(*this).value().contains(tile));
    send(ui::PointerMove{{320, 100}});
    EXPECT_FALSE(highlight_in(*this));
    send(ui::Click{tile});
    EXPECT_TRUE(find("Best today"));
    EXPECT_EQ(state().phase, Phase::ready);
}

TEST_F(Home, EscPutsTheFocusOnTheTilesWhereTheyAre) {
    const gfx::Rect tile = find("New game").value();
    press(Key::escape);
    EXPECT_EQ(find("New game"), tile);
    EXPECT_TRUE(highlight_in(*this).value().contains(tile.centre()));
}

TEST_F(Home, TheTilesLeaveWhenPlayStartsAndTheBoardGlidesIntoTheirRoom) {
    stage.viewport = {{1920, 1080}};
    const int before = board_height();
    press(Key::up);
    EXPECT_EQ(state().phase, Phase::playing);
    EXPECT_EQ(board_height(), before);
    wait(40ms);
    const int between = board_height();
    wait(80ms);
    EXPECT_LT(before, between);
    EXPECT_LT(between, board_height());
    EXPECT_FALSE(find("Campaign"));
    press(Key::r);
    EXPECT_FALSE(find("Campaign"));
}

TEST_F(Home, APlayerWhoLeftAModeOnStillSeesTheTiles) {
    settings.modes = {Mode::poison};
    relaunch();
    EXPECT_THAT(texts(), IsSupersetOf({"Poison", "Daily"}));
}

TEST_F(Home, ALevelHasNoTiles) {
    game.emplace(context, choice_of(levels::campaign_level(1), {}));
    settle();
    EXPECT_FALSE(find("Daily"));
}

TEST_F(Home, AShelfOfEightFitsEveryWindow) {
    for (const std::string& language : ui::languages()) {
        const ui::Catalogue text(language);
        ui::Menu menu{.rows = {{}}, .docked = true, .shelf = ui::Shelf::standing};
        for (const char* key : {"campaign.title", "daily.title", "versus.title", "levels.title",
                                "scores.title", "host.title", "join.title", "modes.title"}) {
            menu.rows.front().push_back(ui::tile(
                text[key], ui::emblems::daily, [] {}, text.format("home.stars", 31, 72)));
        }
        for (const gfx::Size size : {ui::smallest_window, gfx::Size{920, 720}, {3440, 1440}}) {
            stage.viewport = {size};
            stage.accessibility.large_text = true;
            test::expect_text_fits(stage.scene(
                [&](ui::Canvas& canvas) { ui::MenuControl().draw(menu, canvas, now); }));
        }
    }
}

}  // namespace
}  // namespace snake::screens
