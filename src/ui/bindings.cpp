#include "ui/bindings.hpp"

#include <algorithm>
#include <utility>

namespace snake::ui {
namespace {

Key first_key(const KeyMap& keys, Action action) {
    return keys[static_cast<std::size_t>(action)].front();
}

bool works(const formats::SpareKey& spare, const KeyMap& keys) {
    return !bound_action(keys, spare.key) &&
           (needs_key(spare.action) || first_key(keys, spare.action) == Key::none);
}

Key first_spare_key(const KeyMap& keys, Action action) {
    for (const formats::SpareKey& spare : formats::spare_keys) {
        if (spare.action == action && works(spare, keys)) {
            return spare.key;
        }
    }
    return Key::none;
}

}  // namespace

std::optional<Direction> direction_of(Action action) {
    return action <= Action::left ? std::optional(static_cast<Direction>(action)) : std::nullopt;
}

std::optional<Action> bound_action(const KeyMap& keys, Key key) {
    for (std::size_t action = 0; key != Key::none && action < keys.size(); ++action) {
        if (std::ranges::count(keys[action], key) > 0) {
            return static_cast<Action>(action);
        }
    }
    return std::nullopt;
}

std::optional<Action> action_at(const KeyMap& keys, Key key) {
    if (const auto bound = bound_action(keys, key)) {
        return bound;
    }
    for (const formats::SpareKey& spare : formats::spare_keys) {
        if (spare.key == key && works(spare, keys)) {
            return spare.action;
        }
    }
    return std::nullopt;
}

Key spare_key_for(const KeyMap& keys, Action action) {
    return needs_key(action) ? first_spare_key(keys, action) : Key::none;
}

std::optional<WindowShortcut> window_shortcut(const KeyMap& keys, const KeyPress& press) {
    const auto plays_with = [&](Key left, Key right) {
        return bound_action(keys, press.key) &&
               (bound_action(keys, left) || bound_action(keys, right));
    };
    const bool is_enter = press.key == Key::enter || press.key == Key::keypad_enter;
    if (press.alt && is_enter && !plays_with(Key::left_alt, Key::right_alt)) {
        return WindowShortcut::full_screen;
    }
    // Windows reports AltGr as Ctrl and Alt, and AltGr+Q types @ on a German keyboard.
    if (press.control && !press.alt && press.letter() == Key::q &&
        !plays_with(Key::left_control, Key::right_control)) {
        return WindowShortcut::quit;
    }
    return std::nullopt;
}

std::optional<Action> action_of(const KeyMap& keys, const KeyPress& press) {
    if (const auto by_place = bound_action(keys, press.key)) {
        return by_place;
    }
    const auto by_letter = action_at(keys, press.printed);
    const bool is_mnemonic = (press.printed == Key::p && by_letter == Action::restart) ||
                             (press.printed == Key::r && by_letter == Action::start_over) ||
                             (press.printed == Key::m && by_letter == Action::mute);
    return is_mnemonic ? by_letter : action_at(keys, press.key);
}

std::optional<PadAction> action_at(const PadMap& buttons, PadButton button) {
    if (button <= PadButton::left) {
        return static_cast<PadAction>(button);
    }
    const auto place = std::ranges::find(buttons, button) - buttons.begin();
    return place < std::ssize(buttons) ? std::optional(static_cast<PadAction>(place))
                                       : std::nullopt;
}

std::optional<Action> action_of(const PadMap& buttons, PadButton button, Phase phase) {
    const auto action = action_at(buttons, button);
    if (!action) {
        return button == start_over_button ? std::optional(Action::start_over) : std::nullopt;
    }
    switch (*action) {
        case PadAction::pause: return has_ended(phase) ? Action::restart : Action::pause;
        case PadAction::go_on: return std::nullopt;
        case PadAction::boost: return Action::boost;
        case PadAction::rewind: return Action::rewind;
        default: return static_cast<Action>(*action);
    }
}

PadButton button_for(const PadMap& buttons, PadAction action) {
    return buttons[static_cast<std::size_t>(action)].value();
}

Key key_to_name(const KeyMap& keys, Action action, const Keyboard& keyboard) {
    const Key own = first_key(keys, action);
    const Key key = own != Key::none ? own : first_spare_key(keys, action);
    const Key by_letter = key != Key::none ? keyboard.key_printing(key) : Key::none;
    const bool letter_acts = by_letter != Key::none && !bound_action(keys, by_letter) &&
                             action_of(keys, {by_letter, key}) == action;
    if (letter_acts) {
        return by_letter;
    }
    // Colemak prints P in the place of R, and R on a key that steers.
    const bool prints_p = keyboard.key_printing(Key::p) == key;
    return prints_p && action_of(keys, {key, Key::p}) != action ? Key::none : key;
}

std::optional<Action> rebind(KeyMap& keys, Action action, std::size_t slot, Key key) {
    formats::KeyPair& pair = keys[static_cast<std::size_t>(action)];
    if (pair[slot] == key) {
        if (pair[1] != Key::none || !needs_key(action)) {
            pair = {pair[1 - slot], Key::none};
        }
        return std::nullopt;
    }
    const auto holder = bound_action(keys, key);
    if (!holder) {
        pair[pair[0] == Key::none ? 0 : slot] = key;
    }
    return holder;
}

std::optional<PadAction> rebind(PadMap& buttons, PadAction action, PadButton button) {
    std::optional<PadButton>& own = buttons[static_cast<std::size_t>(action)];
    const auto holder = action_at(buttons, button);
    if (!holder) {
        own = button;
    } else if (holder == action && !needs_button(action)) {
        own.reset();
    } else if (own || !needs_button(*holder)) {
        std::swap(own, buttons[static_cast<std::size_t>(*holder)]);
    } else {
        return holder;
    }
    return std::nullopt;
}

}  // namespace snake::ui
