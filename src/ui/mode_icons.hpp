#pragma once

#include "formats/names.hpp"

namespace snake::ui {

#define SNAKE_ICON(name) "icons/" #name,
inline constexpr formats::Names<Mode, all_modes.size()> mode_icons{{SNAKE_EACH_MODE(SNAKE_ICON)}};
#undef SNAKE_ICON

}  // namespace snake::ui
