#include "platform/display/window.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "match/time.hpp"
#include "platform/art/fonts.hpp"
#include "platform/display/frame_pacer.hpp"
#include "platform/input/events.hpp"
#include "platform/virtual_pad.hpp"
#include "stage/stage.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

class UnseenWindow : public testing::Test {
protected:
    static Window open() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        return Window({.width = 640, .height = 480});
    }

    UnseenWindow() { window.wait(read_clock()); }

    void show_a_picture() {
        window.present({window.viewport().pixels}, stage.painter);
        window.wait(read_clock());
    }

    void gain_focus() {
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED};
        SDL_PushEvent(&event);
        window.wait(read_clock());
    }

    test::Stage stage;
    Window window = open();
};

TEST_F(UnseenWindow, AnotherThreadCanEndAnEndlessWait) {
    std::thread waker([this] { window.wake(); });
    EXPECT_TRUE(window.wait(std::nullopt).empty());
    waker.join();
}

TEST_F(UnseenWindow, PadsStartAfterTheFirstPicture) {
    EXPECT_EQ(SDL_WasInit(SDL_INIT_JOYSTICK), 0);
    show_a_picture();
    EXPECT_NE(SDL_WasInit(SDL_INIT_JOYSTICK), 0);
}

TEST_F(UnseenWindow, APadEndsAWaitOnlyByArrivingOrWithAPress) {
    show_a_picture();
    EXPECT_FALSE(window.has_pad());
    const VirtualPad pad;
    const Time far_off = read_clock() + 30s;
    EXPECT_TRUE(window.wait(far_off).empty());
    EXPECT_LT(read_clock(), far_off);
    EXPECT_TRUE(window.has_pad());

    const Time until = read_clock() + 100ms;
    EXPECT_TRUE(window.wait(until).empty());
    EXPECT_GE(read_clock(), until);

    pad.set(SDL_CONTROLLER_BUTTON_START, true);
    const auto inputs = window.wait(read_clock() + 30s);
    ASSERT_EQ(inputs.size(), 1);
    EXPECT_EQ(std::get<ui::PadPress>(inputs.front()).button, ui::PadButton::start);
}

TEST_F(UnseenWindow, TextInputIsOnOnlyWhileAskedFor) {
    EXPECT_FALSE(SDL_IsTextInputActive());
    window.set_text_field(gfx::Rect{10, 10, 100, 20});
    gain_focus();
    EXPECT_TRUE(SDL_IsTextInputActive());
    window.set_text_field(std::nullopt);
    EXPECT_FALSE(SDL_IsTextInputActive());
    SDL_StartTextInput();
    gain_focus();
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(UnseenWindow, EveryKeyOfAFullKeyboardFitsAButton) {
    const SystemKeyboard keyboard;
    Fonts fonts;
    for (const auto& [first, last] :
         {std::pair{SDL_SCANCODE_A, SDL_SCANCODE_F24}, {SDL_SCANCODE_LCTRL, SDL_SCANCODE_RGUI}}) {
        for (int code = first; code <= last; ++code) {
            const std::string label = keyboard.label(static_cast<ui::Key>(code));
            EXPECT_NE(label, "") << code;
            EXPECT_LE(fonts.width(label, 20), 120) << label;
        }
    }
    EXPECT_EQ(keyboard.label(ui::Key::keypad_enter), "Num Enter");
    EXPECT_EQ(keyboard.label(ui::Key::right_shift), "R Shift");
    EXPECT_EQ(keyboard.label(ui::Key::left), "Left");
}

TEST_F(UnseenWindow, TheScreenSaverIsHeldOffOnlyWhileAskedFor) {
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    window.keep_display_awake(true);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    window.keep_display_awake(false);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

/// The frames in ten made-up seconds, on a screen whose rate is reported as `hertz`.
int count_frames(int hertz, bool vsync, std::optional<Duration> real_refresh) {
    FramePacer pacer;
    int frames = 0;
    for (Time now; now < Time(10s); ++frames) {
        const Time began = now;
        now += 1ms;
        if (real_refresh) {
            now += *real_refresh - now.time_since_epoch() % *real_refresh;
        }
        now = std::max(now, pacer.next_frame(began, Duration(1s) / hertz, vsync));
    }
    return frames;
}

TEST(FramePacer, VsyncGivesAFrameForEachRefreshHoweverTheRateIsRounded) {
    for (const auto& [reported, real] :
         {std::pair{59, 59.94}, {60, 59.94}, {60, 60.4}, {75, 75.0}, {165, 164.8}}) {
        const Duration period(static_cast<Duration::rep>(1e6 / real));
        EXPECT_NEAR(count_frames(reported, true, period), real * 10, 1.5) << real;
    }
}

TEST(FramePacer, ATimerPacesWhereVsyncIsMissingOrDoesNotWait) {
    EXPECT_NEAR(count_frames(75, false, std::nullopt), 750, 2);
    EXPECT_LT(count_frames(60, true, std::nullopt), 700);
}

}  // namespace
}  // namespace snake::platform
