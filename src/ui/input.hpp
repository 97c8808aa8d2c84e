#pragma once

#include <string>
#include <variant>

#include "formats/keys.hpp"
#include "formats/pad_buttons.hpp"
#include "gfx/geometry.hpp"

namespace snake::ui {

using formats::Key;
using formats::PadButton;

struct KeyPress {
    Key key = Key::none;
    /// Where a US keyboard has the letter that this key prints; differs on Dvorak or AZERTY.
    Key printed = Key::none;
    bool repeat = false;   ///< Menus take repeats; play never does.
    bool control = false;  ///< Ctrl or Cmd is down.
    bool shift = false;
    bool alt = false;

    /// For shortcuts: by what the key prints, or by its place under a layout with no Latin letters.
    Key letter() const { return printed == Key::none ? key : printed; }
};

struct KeyRelease {
    Key key = Key::none;
};

/// Stays the same for as long as a pad is plugged in.
enum class PadId : int {};

struct PadPress {
    PadId pad{};
    PadButton button = PadButton::a;
    bool repeat = false;
};

struct PadRelease {
    PadId pad{};
    PadButton button = PadButton::a;
};

struct PadRemoved {
    PadId pad{};
};

// Pointer positions are in pixels of the frame, whatever the screen's density.

struct PointerMove {
    gfx::Point at;
    bool dragging = false;  ///< The main button is down.
    bool right_dragging = false;
};

struct Click {
    gfx::Point at;
};

/// The main button came up.
struct ClickRelease {
    gfx::Point at;
};

struct RightClick {
    gfx::Point at;
};

struct Wheel {
    int notches = 0;  ///< Positive scrolls down.
};

struct FileDrop {
    std::string path;
};

/// What the player typed, as UTF-8. It comes only while a screen asks for text.
struct TextInput {
    std::string text;
};

/// What an input method has made of the keys so far. It is empty once that is typed or given up.
struct Composition {
    std::string text;
};

/// The window lost the keyboard, or was minimised.
struct FocusLost {};

struct CloseRequest {};

using Input = std::variant<KeyPress, KeyRelease, PadPress, PadRelease, PadRemoved, PointerMove,
                           Click, ClickRelease, RightClick, Wheel, FileDrop, TextInput, Composition,
                           FocusLost, CloseRequest>;

/// Whether it comes of a key or a button that is held down.
inline bool is_repeat(const Input& input) {
    const auto* key = std::get_if<KeyPress>(&input);
    const auto* pad = std::get_if<PadPress>(&input);
    return (key != nullptr && key->repeat) || (pad != nullptr && pad->repeat);
}

/// Whether it is Ctrl+V, by the key's place or by its letter.
inline bool asks_to_paste(const Input& input) {
    const auto* press = std::get_if<KeyPress>(&input);
    return press != nullptr && press->control && (press->key == Key::v || press->printed == Key::v);
}

/// A repeat is none.
inline bool is_press_of(const Input& input, Key key, PadButton button) {
    const auto* on_key = std::get_if<KeyPress>(&input);
    const auto* on_pad = std::get_if<PadPress>(&input);
    return (on_key != nullptr && !on_key->repeat && on_key->key == key) ||
           (on_pad != nullptr && !on_pad->repeat && on_pad->button == button);
}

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
