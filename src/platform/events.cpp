#include "platform/events.hpp"

#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

ui::KeyPress key_press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& keysym = event.keysym;
    const bool letter = keysym.sym >= SDLK_a && keysym.sym <= SDLK_z;
    return {static_cast<ui::Key>(keysym.scancode),
            letter ? static_cast<ui::Key>(SDL_SCANCODE_A + keysym.sym - SDLK_a) : ui::Key::none,
            event.repeat != 0};
}

}  // namespace

std::optional<ui::Input> translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT: return ui::CloseRequest{};
        case SDL_KEYUP: return ui::KeyRelease{static_cast<ui::Key>(event.key.keysym.scancode)};
        case SDL_KEYDOWN: return key_press(event.key);
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
                return ui::FocusLost{};
            }
            break;
        default: break;
    }
    return std::nullopt;
}

}  // namespace snake::platform
