#include <gmock/gmock.h>

#include "desktop/game_command.hpp"
#include "window/player.hpp"

namespace snake::desktop {
namespace {

using Startup = Player;

TEST_F(Startup, AFailedGpuRendererFallsBackToSoftware) {
    // SDL still loads Mesa, which leaks and is unloaded before a suppression could name it.
    launch(short_round, {{"SDL_RENDER_DRIVER", "opengl"},
                         {"SDL_VIDEO_GL_DRIVER", "missing.so"},
                         {"LSAN_OPTIONS", "detect_leaks=0"}});
    const Picture ready = still_picture();
    start();
    play_until("over");
    EXPECT_TRUE(still_picture() != ready);
}

TEST_F(Startup, WithNoSoundDeviceARoundPlaysToItsEnd) {
    launch(short_round, {{"SDL_AUDIODRIVER", "missing"}});
    start();
    EXPECT_FALSE(play_until("over").alive);
}

TEST_F(Startup, AWakeUpThatArrivesAfterTheWindowHasGoneIsNoFailure) {
    launch(short_round,
           {{"LD_PRELOAD", SNAKE_LATE_X_REQUESTS}, {"ASAN_OPTIONS", "verify_asan_link_order=0"}});
    still_picture();
    game().window.close();
    EXPECT_EQ(game().process.wait(), 0) << game().process.errors();
}

TEST_F(Startup, AFailureGivesAMessageBoxAndALine) {
    Command command = game_command({});
    command.environment["SDL_VIDEODRIVER"] = "missing";
    Process process(desktop.host(command));
    const AppWindow box(desktop, process);
    EXPECT_EQ(box.title(), "Snake cannot run");
    box.close();
    EXPECT_EQ(process.wait(), 1);
    EXPECT_THAT(process.errors(), testing::StartsWith("snake: cannot open a display: missing"));
}

}  // namespace
}  // namespace snake::desktop
