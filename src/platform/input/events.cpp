#include "platform/input/events.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

/// Esc is wherever the system has put it, such as on Caps Lock.
ui::Key key_at(const SDL_Keysym& keysym) {
    return keysym.sym == SDLK_ESCAPE ? ui::Key::escape : static_cast<ui::Key>(keysym.scancode);
}

ui::KeyPress key_press(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& keysym = event.keysym;
    const bool letter = keysym.sym >= SDLK_a && keysym.sym <= SDLK_z;
    return {key_at(keysym),
            letter ? static_cast<ui::Key>(SDL_SCANCODE_A + keysym.sym - SDLK_a) : ui::Key::none,
            event.repeat != 0,
            (keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
            (keysym.mod & KMOD_SHIFT) != 0,
            (keysym.mod & KMOD_ALT) != 0};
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

ui::Composition long_composition(const SDL_TextEditingExtEvent& event) {
    const Handle<char, SDL_free> text(event.text);
    return {text ? text.get() : ""};
}

bool streams_in(const ui::Input& input) {
    return ui::is_repeat(input) || std::holds_alternative<ui::PointerMove>(input) ||
           std::holds_alternative<ui::Wheel>(input);
}

bool is_letter(ui::Key key) {
    return key >= ui::Key::a && key <= ui::Key::z;
}

SDL_Keycode us_letter_at(ui::Key key) {
    return SDLK_a + static_cast<int>(key) - static_cast<int>(ui::Key::a);
}

/// SDL capitalises only ASCII.
SDL_Keycode capital(SDL_Keycode code) {
    const bool latin_or_cyrillic =
        (code >= 0xe0 && code <= 0xfe) || (code >= 0x430 && code <= 0x44f);
    return latin_or_cyrillic ? code - 0x20 : code;
}

/// SDL's names for these would not fit on a button.
std::string shortened(std::string name) {
    using Abbreviation = std::pair<std::string_view, std::string_view>;
#if defined(__APPLE__)
    constexpr std::string_view system_key = "Cmd";
#elif defined(_WIN32)
    constexpr std::string_view system_key = "Win";
#else
    constexpr std::string_view system_key = "Super";
#endif
    constexpr std::array<Abbreviation, 17> abbreviations{{
        {"Keypad ", "Num "},
        {"Left ", "L "},
        {"Right ", "R "},
        {"GUI", system_key},
        {"Windows", system_key},
        {"Command", system_key},
        {"Option", "Opt"},
        {"Return", "Enter"},
        {"Escape", "Esc"},
        {"PrintScreen", "PrtSc"},
        {"ScrollLock", "ScrLk"},
        {"PageUp", "PgUp"},
        {"PageDown", "PgDn"},
        {"Application", "Menu"},
        {"Non-US Backslash", "ISO \\"},
        {"Audio", ""},
        {"Volume", "Vol "},
    }};
    for (const auto& [word, abbreviation] : abbreviations) {
        if (const std::size_t at = name.find(word); at != std::string::npos) {
            name.replace(at, word.size(), abbreviation);
        }
    }
    return name;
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
        case SDL_KEYUP: return ui::KeyRelease{key_at(event.key.keysym)};
        case SDL_KEYDOWN: return key_press(event.key);
        case SDL_TEXTINPUT: return ui::TextInput{event.text.text};
        case SDL_TEXTEDITING: return ui::Composition{event.edit.text};
        case SDL_TEXTEDITING_EXT: return long_composition(event.editExt);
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

std::string SystemKeyboard::label(ui::Key key) const {
    const auto scancode = static_cast<SDL_Scancode>(key);
    const SDL_Keycode code = SDL_GetKeyFromScancode(scancode);
    std::string name = SDL_GetKeyName(capital(code));
    if (name.empty()) {
        name = SDL_GetScancodeName(scancode);
    }
    if (name.empty() && key != ui::Key::none) {
        name = formats::key_name(key);
    }
    // Keyboards for other scripts carry the Latin letter too, and Cyrillic З alone reads as a 3.
    constexpr SDL_Keycode end_of_latin = 0x250;
    if (is_letter(key) && code >= end_of_latin) {
        return SDL_GetScancodeName(scancode) + (" (" + name + ")");
    }
    return shortened(std::move(name));
}

ui::Key SystemKeyboard::key_printing(ui::Key letter) const {
    return is_letter(letter) ? static_cast<ui::Key>(SDL_GetScancodeFromKey(us_letter_at(letter)))
                             : ui::Key::none;
}

}  // namespace snake::platform
