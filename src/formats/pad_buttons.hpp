#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "formats/names.hpp"

namespace snake::formats {

/// The first four, from the d-pad or the left stick, are in the order of `Direction`.
/// The names are an Xbox pad's. A trigger counts as the shoulder button above it.
enum class PadButton : std::uint8_t {
    up,
    right,
    down,
    left,
    a,
    b,
    start,
    left_shoulder,
    right_shoulder,
    x,
    y,
    back,
    left_stick,
    right_stick,
};

/// In the settings file and on the screen.
inline constexpr Names<PadButton, 14> pad_button_names{
    {"Up", "Right", "Down", "Left", "A", "B", "Start", "LB", "RB", "X", "Y", "Back", "LS", "RS"}};

/// The directions always steer and Start always opens the menu, so nobody can be locked out.
constexpr bool can_be_bound(PadButton button) {
    return button > PadButton::left && button != PadButton::start;
}

/// What a button can do in a round. The first four are in the order of `Direction`.
enum class PadAction : std::uint8_t { up, right, down, left, pause, go_on, boost, rewind };

inline constexpr Names<PadAction, 8> pad_action_names{
    {"up", "right", "down", "left", "pause", "go_on", "boost", "rewind"}};

/// Only a direction can do without, since it has the d-pad.
constexpr bool needs_button(PadAction action) {
    return action > PadAction::left;
}

/// Indexed by `PadAction`. No button stands in it twice.
using PadMap = std::array<std::optional<PadButton>, pad_action_names.words.size()>;

inline constexpr PadMap default_buttons{std::nullopt,
                                        std::nullopt,
                                        std::nullopt,
                                        std::nullopt,
                                        PadButton::a,
                                        PadButton::b,
                                        PadButton::right_shoulder,
                                        PadButton::left_shoulder};

}  // namespace snake::formats
