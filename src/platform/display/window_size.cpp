#include "platform/display/window_size.hpp"

#include <utility>

#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

constexpr std::chrono::milliseconds settling_time{300};

bool floats(SDL_Window& window) {
    return (SDL_GetWindowFlags(&window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0;
}

/// SDL's flags miss a full screen that the window manager made, or is slow to end.
gfx::Size screen_size(SDL_Window& window) {
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(&window), &screen);
    return {screen.w, screen.h};
}

}  // namespace

void SizeWatch::note_resize(Time now) {
    settles_at_ = now + settling_time;
}

void SizeWatch::settle(SDL_Window& window) {
    const bool resized = std::exchange(settles_at_, Time::max()) != Time::max();
    gfx::Size size;
    SDL_GetWindowSize(&window, &size.width, &size.height);
    if (resized && floats(window) && size != settled_ && size != screen_size(window)) {
        settled_ = size;
        changed_ = true;
    }
}

std::optional<gfx::Size> SizeWatch::chosen(SDL_Window& window) const {
    return changed_ && floats(window) ? std::optional(settled_) : std::nullopt;
}

}  // namespace snake::platform
