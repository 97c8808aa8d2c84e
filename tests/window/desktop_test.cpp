#include "window/player.hpp"

namespace snake::desktop {
namespace {

class DesktopHabits : public Player {
protected:
    static constexpr Size default_size{920, 720};
    static constexpr Key physical_caps_lock{66};
    static constexpr Key control{37};
    static constexpr Key alt{64};
    static constexpr Key q{24};

    void run_tool(const Arguments& arguments, std::string_view input = {}) {
        const Outcome outcome = run(desktop.host({arguments}), input);
        ASSERT_EQ(outcome.exit_code, 0) << outcome.errors;
    }

    void press_with(Key modifier, Key key) {
        desktop.hold(modifier);
        desktop.press(key);
        desktop.release(modifier);
    }

    void wait_for_size(Size size) {
        wait_for("the window's size", [&] { return game().window.size() == size; });
        still_picture();
    }

    Size maximise() {
        game().window.maximise();
        wait_for_setting("maximised = true");
        return game().window.size();
    }
};

TEST_F(DesktopHabits, EscWorksWhereCapsLockWas) {
    run_tool({"setxkbmap", "-option", "caps:swapescape"});
    launch();
    start();
    desktop.press(physical_caps_lock);
    play_until("paused");
    desktop.press(Key::enter);  // Resume, if the menu is open.
    EXPECT_EQ(next_line().phase, "playing");
}

TEST_F(DesktopHabits, TheKeypadSteers) {
    launch();
    start();
    EXPECT_EQ(steer(Key::keypad_8, "up").heading, "up");
}

TEST_F(DesktopHabits, AltEnterIsFullScreenAndCtrlQQuits) {
    launch();
    press_with(alt, Key::enter);
    wait_for_size(screen_size);
    press_with(control, q);
    EXPECT_EQ(game().process.wait(), 0);
    kill();
}

TEST_F(DesktopHabits, AMaximisedWindowStaysSoOverARelaunchAndFullScreen) {
    launch();
    const Size maximised = maximise();
    ASSERT_EQ(maximised.width, screen_size.width);
    launch();
    wait_for_size(maximised);
    for (const bool relaunches : {false, true}) {
        desktop.press(Key::f11);
        wait_for_size(screen_size);
        if (relaunches) {
            launch();
            wait_for_size(screen_size);
        }
        desktop.press(Key::f11);
        wait_for_size(maximised);
    }
    run_tool({"wmctrl", "-r", ":ACTIVE:", "-b", "remove,maximized_vert,maximized_horz"});
    wait_for_size(default_size);
    wait_for_setting("maximised = false");
}

TEST_F(DesktopHabits, TheWindowFollowsTheDesktopsScaleAndIsStoredInPoints) {
    run_tool({"xrdb", "-nocpp", "-merge"}, "Xft.dpi: 144\n");
    launch();
    EXPECT_EQ(game().window.size(), (Size{1380, 1080}));
    game().window.resize({1200, 900});
    wait_for_setting("width = 800");
    launch();
    EXPECT_EQ(game().window.size(), (Size{1200, 900}));
}

TEST_F(DesktopHabits, FullScreenDoesNotMoveAMenusFocusToAStillPointer) {
    launch();
    start();
    // Over Settings, in the window and in full screen.
    desktop.move_pointer(game().window.on_screen({400, 525}));
    desktop.press(Key::escape);
    play_until("paused");
    desktop.press(Key::f11);
    wait_for_size(screen_size);
    desktop.press(Key::f11);
    wait_for_size(default_size);
    desktop.press(Key::enter);
    EXPECT_EQ(next_line().phase, "playing");
}

}  // namespace
}  // namespace snake::desktop
