#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/names.hpp"

namespace snake::formats {

/// A place on the keyboard, whatever the layout prints there, by its USB usage number.
/// Only the keys that the code names are listed; any other number is a key too.
enum class Key : std::uint16_t {
    none = 0,
    a = 4,
    b = 5,
    d = 7,
    h = 11,
    i = 12,
    j = 13,
    k = 14,
    l = 15,
    m = 16,
    o = 18,
    p = 19,
    q = 20,
    r = 21,
    s = 22,
    t = 23,
    v = 25,
    w = 26,
    x = 27,
    y = 28,
    z = 29,
    one = 30,  ///< The digits up to nine follow.
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    minus = 45,
    equals = 46,
    comma = 54,
    period = 55,
    f11 = 68,
    home = 74,
    del = 76,
    end = 77,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_enter = 88,
    keypad_2 = 90,
    keypad_4 = 92,
    keypad_5 = 93,
    keypad_6 = 94,
    keypad_8 = 96,
    left_control = 224,
    left_shift = 225,
    left_alt = 226,
    right_control = 228,
    right_shift = 229,
    right_alt = 230,
};

/// The first four are in the order of `Direction`.
enum class Action : std::uint8_t {
    up,
    right,
    down,
    left,
    pause,
    restart,     ///< Plays again, once a round has ended.
    start_over,  ///< Sets up a fresh round at any moment.
    boost,
    rewind,
    full_screen,
    mute
};

inline constexpr Names<Action, 11> action_names{{"up", "right", "down", "left", "pause", "restart",
                                                 "start_over", "boost", "rewind", "full_screen",
                                                 "mute"}};

/// An action's keys. The second may be `Key::none`, and so may both unless it `needs_key`.
using KeyPair = std::array<Key, 2>;

/// Indexed by `Action`. No key stands in it twice, and Escape never does.
using KeyMap = std::array<KeyPair, action_names.words.size()>;

/// Stored settings name these, so they stay as released. A new default key is a `SpareKey`.
inline constexpr KeyMap default_keys{{
    {Key::up, Key::w},
    {Key::right, Key::d},
    {Key::down, Key::s},
    {Key::left, Key::a},
    {Key::space},
    {Key::p},
    {},
    {Key::left_shift, Key::right_shift},
    {Key::backspace},
    {Key::f11},
    {Key::m},
}};

/// One with no default key has a spare key instead, until the player gives it a key of its own.
constexpr bool needs_key(Action action) {
    return default_keys[static_cast<std::size_t>(action)].front() != Key::none;
}

/// A default key that works only while the player has bound it to nothing.
struct SpareKey {
    Key key;
    Action action;
};

inline constexpr auto spare_keys = std::to_array<SpareKey>({
    {Key::keypad_8, Action::up},
    {Key::keypad_6, Action::right},
    {Key::keypad_2, Action::down},
    {Key::keypad_5, Action::down},
    {Key::keypad_4, Action::left},
    {Key::b, Action::boost},  // Tapping or holding Shift opens a dialog on Windows.
    {Key::r, Action::start_over},
});

/// What the settings file calls a key, after a US keyboard: "W", "Left Shift", "Keypad 8".
std::string key_name(Key key);

/// Of the keys that have a name of their own.
std::vector<std::string_view> key_names();

/// Ignores letter case.
std::optional<Key> parse_key(std::string_view name);

}  // namespace snake::formats
