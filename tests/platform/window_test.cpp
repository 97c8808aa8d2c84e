#include "platform/display/window.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "platform/art/fonts.hpp"
#include "platform/input/events.hpp"
#include "platform/system.hpp"
#include "platform/virtual_pad.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

class UnseenWindow : public testing::Test {
protected:
    static Window open() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        return {ui::smallest_window, false};
    }

    UnseenWindow() { window.wait(clock_now()); }

    void show_a_picture() {
        window.present(gfx::Image(window.viewport().pixels), {});
        window.wait(clock_now());
    }

    void gain_focus() {
        SDL_Event event{};
        event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED};
        SDL_PushEvent(&event);
        window.wait(clock_now());
    }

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

TEST_F(UnseenWindow, APadEndsAWaitOnlyWithAPress) {
    show_a_picture();
    const VirtualPad pad;
    const Time until = clock_now() + 100ms;
    EXPECT_TRUE(window.wait(until).empty());
    EXPECT_GE(clock_now(), until);

    pad.set(SDL_CONTROLLER_BUTTON_START, true);
    const auto inputs = window.wait(clock_now() + 30s);
    ASSERT_EQ(inputs.size(), 1);
    EXPECT_EQ(std::get<ui::PadPress>(inputs.front()).button, ui::PadButton::start);
}

TEST_F(UnseenWindow, TextInputIsOnOnlyWhileAskedFor) {
    EXPECT_FALSE(SDL_IsTextInputActive());
    window.set_text_input(true);
    gain_focus();
    EXPECT_TRUE(SDL_IsTextInputActive());
    window.set_text_input(false);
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

}  // namespace
}  // namespace snake::platform
