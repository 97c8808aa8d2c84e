#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "snake/geometry.hpp"
#include "ui/input.hpp"

namespace snake::ui {

/// The first four are in the order of `Direction`.
enum class Action : std::uint8_t { up, right, down, left, pause, restart, boost, full_screen };

inline constexpr std::size_t action_count = 8;

std::optional<Direction> direction_of(Action action);

/// Which keys do what.
class Bindings {
public:
    using Keys = std::array<Key, 2>;

    std::optional<Action> action_at(Key key) const;

    /// Keys are bound by place, so that WASD keeps its shape on any layout. Restart is remembered
    /// by its letter instead, so an unbound key that prints that letter restarts too.
    std::optional<Action> action_of(const KeyPress& press) const;

    /// The key to name in a prompt.
    std::string label(Action action, const Keyboard& keyboard) const;

private:
    std::array<Keys, action_count> keys_{{
        {Key::up, Key::w},
        {Key::right, Key::d},
        {Key::down, Key::s},
        {Key::left, Key::a},
        {Key::space},
        {Key::p},
        {Key::left_shift, Key::right_shift},
        {Key::f11},
    }};
};

}  // namespace snake::ui
