#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "screens/screen.hpp"

namespace snake::screens {

/// What the menu's first row does to the round under it.
struct RoundCommands {
    bool waits = false;  ///< For its first key.
    bool has_ended = false;
    bool can_restart = false;
    std::function<void()> resume;  ///< Sets up another if it has ended.
    std::function<void()> restart;
    std::function<void()> finish;  ///< Empty unless the player can end it.
};

/// Over a round that is not `Context::round`, such as a puzzle.
std::unique_ptr<Screen> main_menu(Context& context, std::optional<gfx::Point> corner,
                                  RoundCommands round);

}  // namespace snake::screens
