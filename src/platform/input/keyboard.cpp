#include "platform/input/keyboard.hpp"

#include <array>
#include <utility>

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

std::string Keyboard::label(ui::Key key) const {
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

ui::Key Keyboard::key_printing(ui::Key letter) const {
    return is_letter(letter) ? static_cast<ui::Key>(SDL_GetScancodeFromKey(us_letter_at(letter)))
                             : ui::Key::none;
}

}  // namespace snake::platform
