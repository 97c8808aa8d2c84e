#pragma once

#include <cstdint>
#include <string>
#include <variant>

namespace snake::ui {

/// A place on the keyboard, whatever the layout prints there, by its USB usage number.
/// Only the keys that the code names are listed; any other number is a key too.
enum class Key : std::uint16_t {
    none = 0,
    a = 4,
    d = 7,
    p = 19,
    s = 22,
    w = 26,
    z = 29,
    escape = 41,
    space = 44,
    f11 = 68,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    left_shift = 225,
    right_shift = 229,
};

/// Key repeat is no press.
struct KeyPress {
    Key key = Key::none;
    /// Where a US keyboard has the letter that this key prints; differs on Dvorak or AZERTY.
    Key printed = Key::none;
};

struct KeyRelease {
    Key key = Key::none;
};

/// The window lost the keyboard, or was minimised.
struct FocusLost {};

struct CloseRequest {};

using Input = std::variant<KeyPress, KeyRelease, FocusLost, CloseRequest>;

/// The player's keyboard layout.
class Keyboard {
public:
    virtual ~Keyboard() = default;

    /// What is written on the key.
    virtual std::string label(Key key) const = 0;

    /// The key that prints the letter which a US keyboard has at `letter`, or `Key::none`.
    virtual Key key_printing(Key letter) const = 0;
};

}  // namespace snake::ui
