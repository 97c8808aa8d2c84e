#pragma once

#include "formats/names.hpp"

namespace snake::ui {

inline constexpr formats::Names<Mode, all_modes.size()> mode_icons{
    {"icons/bonus", "icons/powerups", "icons/portals", "icons/bricks", "icons/poison",
     "icons/runaway", "icons/flip", "icons/fog", "icons/zen", "icons/sprint"}};

}  // namespace snake::ui
