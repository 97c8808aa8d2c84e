#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "ui/input.hpp"

namespace snake::ui {

using formats::Action;
using formats::KeyMap;
using formats::PadAction;
using formats::PadMap;

std::optional<Direction> direction_of(Action action);

/// By the settings alone.
std::optional<Action> bound_action(const KeyMap& keys, Key key);

/// By the settings, or else as a spare key.
std::optional<Action> action_at(const KeyMap& keys, Key key);

/// A spare key that works beside the action's own, or `Key::none`.
Key spare_key_for(const KeyMap& keys, Action action);

/// What the desktop's usual shortcuts ask of any window.
enum class WindowShortcut : std::uint8_t { full_screen, quit };

/// Alt+Enter or Ctrl+Q, unless the player has bound both of its keys and so plays with them.
std::optional<WindowShortcut> window_shortcut(const KeyMap& keys, const KeyPress& press);

/// Keys are bound by place, so that WASD keeps its shape on any layout. P, R and M are remembered
/// by their letters instead, so while they keep their actions an unbound key that prints one acts
/// too.
std::optional<Action> action_of(const KeyMap& keys, const KeyPress& press);

/// The d-pad and the stick always steer.
std::optional<PadAction> action_at(const PadMap& buttons, PadButton button);

/// Like a spare key, it works only while the player has bound it to nothing.
inline constexpr PadButton start_over_button = PadButton::y;

/// The pause button does what the round calls for: it pauses, or restarts at the end.
std::optional<Action> action_of(const PadMap& buttons, PadButton button, Phase phase);

/// For an action that needs a button.
PadButton button_for(const PadMap& buttons, PadAction action);

/// The key to name in a prompt, or `Key::none` if the action has none left.
Key key_to_name(const KeyMap& keys, Action action, const Keyboard& keyboard);

/// Puts `key` in one of an action's two slots. If an action already holds it elsewhere, nothing
/// changes and that action is returned. The key that the slot has empties it, unless it is the
/// last of an action that needs one.
std::optional<Action> rebind(KeyMap& keys, Action action, std::size_t slot, Key key);

/// An action that already holds `button` gets the old one in exchange. If there is none and it
/// needs one, nothing changes and it is returned. A direction's own button empties it.
std::optional<PadAction> rebind(PadMap& buttons, PadAction action, PadButton button);

}  // namespace snake::ui
