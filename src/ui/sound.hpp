#pragma once

#include <cstdint>

#include "formats/names.hpp"

namespace snake::ui {

enum class Sound : std::uint8_t {
    turn,
    eat,
    crash,
    victory,
    gain,
    poison,
    bump,
    menu_move,
    menu_choose
};

inline constexpr formats::Names<Sound, 9> sound_names{
    {"turn", "eat", "crash", "victory", "gain", "poison", "bump", "menu_move", "menu_choose"}};

}  // namespace snake::ui
