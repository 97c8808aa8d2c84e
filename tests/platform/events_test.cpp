#include "platform/input/events.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

constexpr Time next_refresh{16ms};

template <typename Expected>
Expected translated(const SDL_Event& event, float density = 1) {
    return std::get<Expected>(translate(event, density).value());
}

TEST(Events, ThePointerIsInPixelsOfTheFrame) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = 100, .y = 30};
    EXPECT_EQ(translated<ui::PointerMove>(event, 2).at, (gfx::Point{200, 60}));
    EXPECT_TRUE(translated<ui::PointerMove>(event).dragging);
    event.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 100, .y = 30};
    EXPECT_EQ(translated<ui::Click>(event, 1.5F).at, (gfx::Point{150, 45}));
    event.button.button = SDL_BUTTON_RIGHT;
    EXPECT_EQ(translated<ui::RightClick>(event, 2).at, (gfx::Point{200, 60}));
    event.button.button = SDL_BUTTON_MIDDLE;
    EXPECT_FALSE(translate(event, 1));
}

TEST(Events, TheWheelDropsAndTextArrive) {
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .y = -2};
    EXPECT_EQ(translated<ui::Wheel>(event).notches, 2);
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/skins/змея")};
    EXPECT_EQ(translated<ui::FileDrop>(event).path, "/skins/змея");
    event.text = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, "蛇", sizeof event.text.text);
    EXPECT_EQ(translated<ui::TextInput>(event).text, "蛇");
}

TEST(Events, ACompositionArrivesWhateverItsLength) {
    SDL_Event event{};
    event.edit = {.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, "she", sizeof event.edit.text);
    EXPECT_EQ(translated<ui::Composition>(event).text, "she");
    const std::string long_one(100, 'x');
    event.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(long_one.c_str())};
    EXPECT_EQ(translated<ui::Composition>(event).text, long_one);
}

TEST(InputBatch, MotionAndRepeatsWaitForTheRefreshButAPressDoesNot) {
    InputBatch batch(Time::max(), next_refresh);
    batch.add(ui::PointerMove{});
    batch.add(ui::KeyPress{.key = ui::Key::up, .repeat = true});
    batch.add(ui::PadPress{.repeat = true});
    EXPECT_EQ(batch.due(), next_refresh);
    batch.add(ui::KeyPress{.key = ui::Key::up});
    EXPECT_EQ(batch.due(), Time::min());
}

TEST(InputBatch, MotionMergesButNeverAcrossAClick) {
    InputBatch batch(Time::max(), next_refresh);
    batch.add(ui::PointerMove{{1, 1}});
    batch.add(ui::PointerMove{{2, 2}});
    batch.add(ui::Click{{2, 2}});
    batch.add(ui::PointerMove{{3, 3}});
    const auto inputs = batch.take();
    ASSERT_EQ(inputs.size(), 3);
    EXPECT_EQ(std::get<ui::PointerMove>(inputs.front()).at, (gfx::Point{2, 2}));
}

}  // namespace
}  // namespace snake::platform
