#pragma once

#include <optional>

#include "ui/input.hpp"

union SDL_Event;

namespace snake::platform {

/// What an event means to the game, if anything.
std::optional<ui::Input> translate(const SDL_Event& event);

}  // namespace snake::platform
