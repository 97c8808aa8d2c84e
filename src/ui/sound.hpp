#pragma once

#include <cstdint>

#include "formats/names.hpp"

namespace snake::ui {

enum class Sound : std::uint8_t { turn, eat, crash, victory, menu_move, menu_choose };

inline constexpr formats::Names<Sound, 6> sound_names{
    {"turn", "eat", "crash", "victory", "menu_move", "menu_choose"}};

}  // namespace snake::ui
