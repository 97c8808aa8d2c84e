#pragma once

#include <chrono>
#include <optional>
#include <set>

#include "ui/bindings.hpp"
#include "ui/board/board_layout.hpp"

namespace snake::screens {

/// Turns the keys and pad buttons of play into actions, and knows which are being held.
class Controls {
public:
    explicit Controls(const ui::KeyMap& keys) : keys_(keys) {}

    /// The action that the input starts, if any. A repeat starts none.
    std::optional<ui::Action> take(const ui::Input& input, Phase phase);

    bool holds(ui::Action action) const;

    /// For when the releases will go elsewhere.
    void let_go();

private:
    const ui::KeyMap& keys_;
    std::set<ui::Key> held_keys_;
    std::set<ui::PadButton> held_buttons_;
};

/// A steering click that comes this soon after a crash must not wipe the end away.
inline constexpr std::chrono::milliseconds late_click{450};

bool asks_for_menu(const ui::Input& input);

/// Enter, or a pad's B, which play leaves free.
bool asks_to_go_on(const ui::Input& input);

/// With two buttons, left and right turn the snake as it sees them; up and down go straight on.
Direction two_button_turn(Direction button, Direction heading);

/// To the side of the head on which the click lies, or straight on if it is in line with it.
Direction turn_towards(gfx::Point click, Cell head, Direction heading,
                       const ui::BoardLayout& layout);

}  // namespace snake::screens
