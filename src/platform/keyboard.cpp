#include "platform/keyboard.hpp"

#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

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

}  // namespace

std::string Keyboard::label(ui::Key key) const {
    const auto scancode = static_cast<SDL_Scancode>(key);
    const SDL_Keycode code = SDL_GetKeyFromScancode(scancode);
    std::string name = SDL_GetKeyName(capital(code));
    if (name.empty()) {
        return SDL_GetScancodeName(scancode);
    }
    // Keyboards for other scripts carry the Latin letter too, and Cyrillic З alone reads as a 3.
    constexpr SDL_Keycode end_of_latin = 0x250;
    if (is_letter(key) && code >= end_of_latin) {
        return SDL_GetScancodeName(scancode) + (" (" + name + ")");
    }
    return name;
}

ui::Key Keyboard::key_printing(ui::Key letter) const {
    return is_letter(letter) ? static_cast<ui::Key>(SDL_GetScancodeFromKey(us_letter_at(letter)))
                             : ui::Key::none;
}

}  // namespace snake::platform
