#include "formats/keys.hpp"

#include <span>

#include <fmt/format.h>

namespace snake::formats {
namespace {

constexpr std::string_view numbered_prefix = "Key ";

// clang-format off
constexpr auto main_keys = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space",
    "-", "=", "[", "]", "Backslash", "Non-US Hash", ";", "'", "`", ",", ".", "/", "Caps Lock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End",
    "Page Down", "Right", "Left", "Down", "Up",
    "Num Lock", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter",
    "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4", "Keypad 5",
    "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad .",
    "Non-US Backslash", "Menu", "Power", "Keypad =",
    "F13", "F14", "F15", "F16", "F17", "F18", "F19", "F20", "F21", "F22", "F23", "F24"});

constexpr auto modifier_keys = std::to_array<std::string_view>({
    "Left Ctrl", "Left Shift", "Left Alt", "Left Super",
    "Right Ctrl", "Right Shift", "Right Alt", "Right Super"});
// clang-format on

/// Keys whose usage numbers follow one another.
struct KeyRange {
    std::size_t first;
    std::span<const std::string_view> names;
};

constexpr std::array key_ranges{KeyRange{4, main_keys}, KeyRange{224, modifier_keys}};

struct Alias {
    std::string_view name;
    Key key;
};

constexpr std::array aliases{Alias{"Esc", Key::escape}, Alias{"Return", Key::enter}};

/// "Left Shift", "leftshift" and "LEFT_SHIFT" are one name.
std::string folded(std::string_view name) {
    std::string letters = lower_case(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_'; });
    return letters;
}

}  // namespace

std::string key_name(Key key) {
    const auto code = static_cast<std::size_t>(key);
    for (const KeyRange& range : key_ranges) {
        if (code >= range.first && code < range.first + range.names.size()) {
            return std::string(range.names[code - range.first]);
        }
    }
    return fmt::format("{}{}", numbered_prefix, code);
}

std::vector<std::string_view> key_names() {
    std::vector<std::string_view> names;
    for (const KeyRange& range : key_ranges) {
        names.insert(names.end(), range.names.begin(), range.names.end());
    }
    return names;
}

std::optional<Key> parse_key(std::string_view name) {
    const std::string wanted = folded(name);
    if (const std::string prefix = folded(numbered_prefix); wanted.starts_with(prefix)) {
        if (const auto code = parse_integer<std::uint16_t>(wanted.substr(prefix.size()))) {
            return static_cast<Key>(*code);
        }
    }
    for (const KeyRange& range : key_ranges) {
        for (std::size_t index = 0; index < range.names.size(); ++index) {
            if (folded(range.names[index]) == wanted) {
                return static_cast<Key>(range.first + index);
            }
        }
    }
    for (const Alias& alias : aliases) {
        if (folded(alias.name) == wanted) {
            return alias.key;
        }
    }
    return std::nullopt;
}

}  // namespace snake::formats
