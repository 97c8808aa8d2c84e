#include <csignal>

#include "window/player.hpp"

namespace snake::desktop {
namespace {

using namespace std::chrono_literals;

constexpr Size default_size{920, 720};
constexpr Size smallest_size{640, 480};

class Window : public Player {
protected:
    /// Waits for the size, and for a picture that reaches the far corner of it.
    void expect_drawn_at(Size points) {
        const int scale = game().window.scale();
        const Size size{points.width * scale, points.height * scale};
        wait_for(
            "a picture of the new size",
            [&] {
                const Picture picture = game().camera.shoot();
                return picture.size == size && picture.has_content() &&
                       (picture.pixels.back() & 0xffffffU) != 0;
            },
            20ms);
    }

    void expect_to_wait_for_space(const StateLine& paused) {
        still_picture();
        EXPECT_FALSE(game().log.next());
        desktop.press(Key::space);
        const StateLine resumed = next_line();
        EXPECT_EQ(resumed.phase, "playing");
        EXPECT_EQ(resumed.step, paused.step);
    }
};

TEST_F(Window, HasItsNormalSizeAtTheDesktopsScale) {
    launch();
    still_picture();
    const Size points = game().window.size();
    EXPECT_EQ(points.width, default_size.width);
    EXPECT_EQ(points.height, default_size.height);
}

TEST_F(Window, HasItsTitleAndOwnIcon) {
    launch();
    EXPECT_EQ(game().window.title(), "Snake");

    // The window manager lends its own icon to a window that has none.
    desktop.open_other_window();
    wait_for("the other window", [this] { return !game().window.has_focus(); });
    const auto lent_icon = AppWindow(desktop, game().process).icon();
    EXPECT_FALSE(game().window.icon().empty());
    EXPECT_TRUE(game().window.icon() != lent_icon);
}

TEST_F(Window, LosingFocusPauses) {
    launch();
    start();
    desktop.open_other_window();
    const StateLine paused = play_until("paused");
    game().window.activate();
    expect_to_wait_for_space(paused);
}

TEST_F(Window, MinimisingPausesAndRestoringRepaints) {
    launch();
    start();
    game().window.minimise();
    const StateLine paused = play_until("paused");
    wait_for("the window to hide", [this] { return game().camera.shoot().pixels.empty(); });
    game().window.activate();
    expect_to_wait_for_space(paused);
}

TEST_F(Window, AGapInTheClockPausesAndIsNeverPlayed) {
    launch();
    const auto began = Clock::now();
    start();
    game().process.signal(SIGSTOP);
    const auto played = Clock::now() - began;
    std::this_thread::sleep_for(1s);
    game().process.signal(SIGCONT);
    const StateLine paused = play_until("paused");
    EXPECT_LE(paused.step, played / 100ms + 2);
    expect_to_wait_for_space(paused);
}

TEST_F(Window, ResizesButNotBelowItsMinimum) {
    launch();
    for (const Size size : {smallest_size, Size{1800, 1100}}) {
        game().window.resize(size);
        expect_drawn_at(size);
    }
    game().window.resize({300, 200});
    expect_drawn_at(smallest_size);
    EXPECT_TRUE(start().alive);
}

TEST_F(Window, F11GoesToFullScreenAndBack) {
    launch();
    const Picture before = still_picture();
    desktop.press(Key::f11);
    expect_drawn_at(Desktop::screen());
    desktop.press(Key::f11);
    expect_drawn_at(default_size);
    wait_for(
        "the same picture again", [&] { return game().camera.shoot() == before; }, 20ms);
}

TEST_F(Window, PlayMovesAndEachWaitingScreenGoesStill) {
    launch({"--edges", "walls", "--length", "5"});
    const Picture ready = still_picture();
    start();
    pause();
    const Picture paused = still_picture();
    desktop.press(Key::space);
    play_until("over");
    const Picture over = still_picture();
    EXPECT_TRUE(ready != paused && paused != over && over != ready);
}

TEST_F(Window, DrawsThroughOpenGl) {
    // Mesa leaks, and is unloaded before the report, so no suppression can name it.
    launch(short_round, {{"SDL_RENDER_DRIVER", "opengl"}, {"LSAN_OPTIONS", "detect_leaks=0"}});
    const Picture ready = still_picture();
    start();
    play_until("over");
    EXPECT_TRUE(still_picture() != ready);
}

TEST_F(Window, SigtermEndsARoundCleanly) {
    launch();
    start();
    game().process.signal(SIGTERM);
    EXPECT_EQ(game().process.wait(), 0);
}

}  // namespace
}  // namespace snake::desktop
