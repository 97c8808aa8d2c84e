#include "ui/bindings.hpp"

#include <algorithm>

namespace snake::ui {

std::optional<Direction> direction_of(Action action) {
    return action <= Action::left ? std::optional(static_cast<Direction>(action)) : std::nullopt;
}

std::optional<Action> action_at(const KeyMap& keys, Key key) {
    for (std::size_t action = 0; key != Key::none && action < keys.size(); ++action) {
        if (std::ranges::count(keys[action], key) > 0) {
            return static_cast<Action>(action);
        }
    }
    return std::nullopt;
}

std::optional<Action> action_of(const KeyMap& keys, const KeyPress& press) {
    if (const auto by_place = action_at(keys, press.key)) {
        return by_place;
    }
    const auto by_letter = action_at(keys, press.printed);
    const bool is_mnemonic = (press.printed == Key::p && by_letter == Action::restart) ||
                             (press.printed == Key::m && by_letter == Action::mute);
    return is_mnemonic ? by_letter : std::nullopt;
}

std::optional<Action> action_of(PadButton button, Phase phase) {
    if (button <= PadButton::left) {
        return static_cast<Action>(button);
    }
    if (button == PadButton::a) {
        return has_ended(phase) ? Action::restart : Action::pause;
    }
    if (button == PadButton::left_shoulder) {
        return Action::rewind;
    }
    return button == PadButton::right_shoulder ? std::optional(Action::boost) : std::nullopt;
}

Key key_to_name(const KeyMap& keys, Action action, const Keyboard& keyboard) {
    const Key key = keys[static_cast<std::size_t>(action)].front();
    const Key by_letter = keyboard.key_printing(key);
    const bool letter_acts = by_letter != Key::none && !action_at(keys, by_letter) &&
                             action_of(keys, {by_letter, key}) == action;
    return letter_acts ? by_letter : key;
}

std::optional<Action> rebind(KeyMap& keys, Action action, std::size_t slot, Key key) {
    formats::KeyPair& pair = keys[static_cast<std::size_t>(action)];
    if (pair[slot] == key) {
        if (pair[1] != Key::none) {
            pair = {pair[1 - slot], Key::none};
        }
        return std::nullopt;
    }
    const auto holder = action_at(keys, key);
    if (!holder) {
        pair[slot] = key;
    }
    return holder;
}

}  // namespace snake::ui
