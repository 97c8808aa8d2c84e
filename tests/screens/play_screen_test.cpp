#include "screens/play_screen.hpp"

#include <gmock/gmock.h>

#include "stage/fake_keyboard.hpp"
#include "stage/stage.hpp"
#include "ui/top_bar.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::IsSupersetOf;
using ui::Key;

/// The screen with a made-up clock.
struct Player {
    explicit Player(const Rules& rules, std::uint64_t seed = 1) : setup{rules, seed} {}

    void press(Key key) { screen.handle(ui::KeyPress{key}, now); }

    void wait(Duration span) {
        for (const Time end = now + span; now < end;) {
            screen.update(now += 10ms);
        }
    }

    gfx::Scene scene() {
        return stage.scene([this](ui::Canvas& canvas) { screen.draw(canvas); });
    }

    std::vector<std::string> texts() {
        std::vector<std::string> found;
        for (const gfx::Item& item : scene().items) {
            if (const auto* label = std::get_if<gfx::Label>(&item.shape)) {
                found.push_back(label->text);
            }
        }
        return found;
    }

    Setup setup;
    Time now{1h};
    ui::Bindings bindings;
    test::FakeKeyboard keyboard;
    test::Stage stage;
    PlayScreen screen{{bindings, keyboard, [this] { return setup; }, [](const State&) {}}};
};

constexpr Rules tiny{{2, 2}, Edges::walls, 2};

void circle_clockwise(Player& player, int steps) {
    constexpr std::array keys{Key::left, Key::up, Key::right, Key::down};
    player.press(Key::up);  // From the bottom right corner, heading right.
    for (int step = 0; step < steps; ++step) {
        player.wait(100ms);
        player.press(keys[(4 - step % 4) % 4]);
    }
}

TEST(PlayScreen, EachWaitingPhaseNamesTheNextKey) {
    Player player(*find_preset("garden"));
    EXPECT_THAT(player.texts(), IsSupersetOf({"Snake", "Space", " to start"}));
    player.press(Key::space);
    player.press(Key::space);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Paused", "Space"}));
    player.press(Key::space);
    player.wait(3s);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Game over", "P"}));
}

TEST(PlayScreen, FillingTheBoardShowsTheVictoryCard) {
    Player player(tiny);
    circle_clockwise(player, 20);
    EXPECT_EQ(player.screen.state().phase, Phase::won);
    EXPECT_THAT(player.texts(), IsSupersetOf({"You win!", "P"}));
}

TEST(PlayScreen, PDoesNothingUntilTheRoundHasEnded) {
    Player player({});
    player.press(Key::p);
    EXPECT_EQ(player.screen.state().phase, Phase::ready);
    player.press(Key::space);
    player.wait(300ms);
    player.press(Key::p);
    player.press(Key::space);
    player.press(Key::p);
    EXPECT_EQ(player.screen.state().phase, Phase::paused);
    EXPECT_EQ(player.screen.state().steps, 3);
}

TEST(PlayScreen, ARestartKeepsNothingOfTheLastRound) {
    Player player({.board = {16, 4}, .edges = Edges::walls, .rising_speed = true, .food = 61});
    player.press(Key::space);
    const State fresh = player.screen.state();
    player.wait(5s);
    ASSERT_EQ(player.screen.state().phase, Phase::over);
    ASSERT_LT(step_ms(player.screen.state()), 300);

    player.press(Key::up);
    player.press(Key::space);
    EXPECT_EQ(player.screen.state().phase, Phase::over);
    player.press(Key::p);
    EXPECT_EQ(player.screen.state(), fresh);
    player.wait(290ms);
    EXPECT_EQ(player.screen.state().steps, 0);
    player.wait(10ms);
    EXPECT_EQ(player.screen.state().snakes[0].heading, Direction::right);
}

TEST(PlayScreen, BoostLastsWhileEitherShiftIsHeldAndEndsWithFocus) {
    Player player({});
    player.press(Key::space);
    player.press(Key::left_shift);
    player.press(Key::right_shift);
    player.screen.handle(ui::KeyRelease{Key::left_shift}, player.now);
    player.wait(200ms);
    EXPECT_EQ(player.screen.state().steps, 4);
    player.screen.handle(ui::FocusLost{}, player.now);
    EXPECT_EQ(player.screen.state().phase, Phase::paused);
    player.press(Key::space);
    player.wait(200ms);
    EXPECT_EQ(player.screen.state().steps, 6);
}

TEST(PlayScreen, EatingShowsThePointsForAMoment) {
    Player player({.board = {8, 2}, .food = 13});
    player.press(Key::space);
    player.wait(190ms);
    player.press(Key::space);
    EXPECT_THAT(player.texts(), Contains("+10"));
    EXPECT_TRUE(player.screen.animating());
    player.wait(1s);
    EXPECT_THAT(player.texts(), testing::Not(Contains("+10")));
    EXPECT_FALSE(player.screen.animating());
}

TEST(PlayScreen, ThePictureIsStillOnceTheScreenSaysSo) {
    Player player(*find_preset("pocket"));
    EXPECT_FALSE(player.screen.animating());
    player.press(Key::space);
    for (int frame = 0; frame < 400 && player.screen.animating(); ++frame) {
        player.wait(10ms);
    }
    ASSERT_FALSE(player.screen.animating());
    player.stage.painter.paint(player.scene());
    player.wait(1s);
    EXPECT_TRUE(player.stage.painter.paint(player.scene()).empty());
}

TEST(PlayScreen, TheCardNeverHidesTheCrash) {
    for (const gfx::Size size : {gfx::Size{640, 480}, gfx::Size{3840, 2160}}) {
        for (const int side : {7, 9, 17, 40, 256}) {
            Player player({.board = {side, side}, .length = 6});
            player.stage.viewport = {size};
            for (const Key key : {Key::up, Key::left, Key::down}) {
                player.press(key);
            }
            player.wait(3s);
            ASSERT_EQ(player.screen.state().phase, Phase::over);

            const auto items = player.scene().items;
            const auto impact = std::ranges::find_if(items, [](const gfx::Item& item) {
                const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
                return sprite != nullptr && sprite->picture == "impact";
            });
            ASSERT_NE(impact, items.end());
            EXPECT_TRUE(std::none_of(impact, items.end(),
                                     [&impact](const gfx::Item& item) {
                                         return std::holds_alternative<gfx::Box>(item.shape) &&
                                                item.bounds.overlaps(impact->bounds);
                                     }))
                << side << " cells in " << size.width << " pixels";
        }
    }
}

TEST(PlayScreen, DoubleDensityDoublesTheTopBar) {
    test::Stage stage;
    const ui::Canvas plain({{900, 700}, 1}, stage.theme, stage.fonts);
    const ui::Canvas dense({{1800, 1400}, 2}, stage.theme, stage.fonts);
    EXPECT_NEAR(ui::top_bar_rect(dense).height, 2 * ui::top_bar_rect(plain).height, 1);
}

}  // namespace
}  // namespace snake::screens
