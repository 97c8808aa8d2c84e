#include "platform/input/events.hpp"

#include <algorithm>

#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

ui::KeyPress key_press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& keysym = event.keysym;
    const bool letter = keysym.sym >= SDLK_a && keysym.sym <= SDLK_z;
    return {static_cast<ui::Key>(keysym.scancode),
            letter ? static_cast<ui::Key>(SDL_SCANCODE_A + keysym.sym - SDLK_a) : ui::Key::none,
            event.repeat != 0, (keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            (keysym.mod & KMOD_SHIFT) != 0};
}

gfx::Point in_pixels(int x, int y, float density) {
    return (gfx::Vec::of(x, y) * density).rounded();
}

std::optional<ui::Input> click(const SDL_MouseButtonEvent& event, float density) {
    const gfx::Point at = in_pixels(event.x, event.y, density);
    switch (event.button) {
        case SDL_BUTTON_LEFT: return ui::Click{at};
        case SDL_BUTTON_RIGHT: return ui::RightClick{at};
        default: return std::nullopt;
    }
}

std::optional<ui::Input> drop(const SDL_DropEvent& event) {
    const Handle<char, SDL_free> text(event.file);
    if (event.type == SDL_DROPFILE && text) {
        return ui::FileDrop{text.get()};
    }
    return std::nullopt;
}

bool streams_in(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPress>(&input);
    const auto* pad = std::get_if<ui::PadPress>(&input);
    return (key != nullptr && key->repeat) || (pad != nullptr && pad->repeat) ||
           std::holds_alternative<ui::PointerMove>(input) ||
           std::holds_alternative<ui::Wheel>(input);
}

}  // namespace

void InputBatch::add(ui::Input input) {
    due_ = std::min(due_, streams_in(input) ? next_refresh_ : Time::min());
    const auto* move = std::get_if<ui::PointerMove>(&input);
    auto* last = inputs_.empty() ? nullptr : std::get_if<ui::PointerMove>(&inputs_.back());
    if (move != nullptr && last != nullptr && move->dragging == last->dragging &&
        move->right_dragging == last->right_dragging) {
        *last = *move;
    } else {
        inputs_.push_back(std::move(input));
    }
}

std::optional<ui::Input> translate(const SDL_Event& event, float density) {
    switch (event.type) {
        case SDL_QUIT: return ui::CloseRequest{};
        case SDL_KEYUP: return ui::KeyRelease{static_cast<ui::Key>(event.key.keysym.scancode)};
        case SDL_KEYDOWN: return key_press(event.key);
        case SDL_TEXTINPUT: return ui::TextInput{event.text.text};
        case SDL_MOUSEBUTTONDOWN: return click(event.button, density);
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT) {
                return ui::ClickRelease{in_pixels(event.button.x, event.button.y, density)};
            }
            break;
        case SDL_MOUSEMOTION:
            return ui::PointerMove{in_pixels(event.motion.x, event.motion.y, density),
                                   (event.motion.state & SDL_BUTTON_LMASK) != 0,
                                   (event.motion.state & SDL_BUTTON_RMASK) != 0};
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) {
                return ui::Wheel{-event.wheel.y};
            }
            break;
        case SDL_DROPFILE:
        case SDL_DROPTEXT: return drop(event.drop);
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
