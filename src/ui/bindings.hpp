#pragma once

#include <cstddef>
#include <optional>

#include "ui/input.hpp"

namespace snake::ui {

using formats::Action;
using formats::KeyMap;

std::optional<Direction> direction_of(Action action);

std::optional<Action> action_at(const KeyMap& keys, Key key);

/// Keys are bound by place, so that WASD keeps its shape on any layout. P and M are remembered by
/// their letters instead, so while they keep their actions an unbound key that prints one acts too.
std::optional<Action> action_of(const KeyMap& keys, const KeyPress& press);

/// A pad's buttons are fixed. A does what the round calls for: it pauses, or restarts at the end.
std::optional<Action> action_of(PadButton button, Phase phase);

/// The key to name in a prompt.
Key key_to_name(const KeyMap& keys, Action action, const Keyboard& keyboard);

/// Puts `key` in one of an action's two slots. If an action already holds it elsewhere, nothing
/// changes and that action is returned. The key that the slot has empties it, unless it is the
/// last.
std::optional<Action> rebind(KeyMap& keys, Action action, std::size_t slot, Key key);

}  // namespace snake::ui
