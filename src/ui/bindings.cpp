#include "ui/bindings.hpp"

#include <algorithm>

namespace snake::ui {

std::optional<Direction> direction_of(Action action) {
    return action <= Action::left ? std::optional(static_cast<Direction>(action)) : std::nullopt;
}

std::optional<Action> Bindings::action_at(Key key) const {
    for (std::size_t action = 0; key != Key::none && action < keys_.size(); ++action) {
        if (std::ranges::count(keys_[action], key) > 0) {
            return static_cast<Action>(action);
        }
    }
    return std::nullopt;
}

std::optional<Action> Bindings::action_of(const KeyPress& press) const {
    const auto action = action_at(press.key);
    return !action && action_at(press.printed) == Action::restart ? Action::restart : action;
}

std::string Bindings::label(Action action, const Keyboard& keyboard) const {
    const Key key = keys_[static_cast<std::size_t>(action)].front();
    const Key by_letter = keyboard.key_printing(key);
    const bool letter_works = by_letter != Key::none && action_of({by_letter, key}) == action;
    return keyboard.label(letter_works ? by_letter : key);
}

}  // namespace snake::ui
