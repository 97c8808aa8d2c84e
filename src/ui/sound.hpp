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
    menu_choose,
    best,  ///< The best score is passed, in play.
    star,  ///< A star lands on the result card.
};

inline constexpr formats::Names<Sound, 11> sound_names{{"turn", "eat", "crash", "victory", "gain",
                                                        "poison", "bump", "menu_move",
                                                        "menu_choose", "best", "star"}};

/// A sound may be raised by so many steps of the major scale: an octave.
inline constexpr int most_steps_up = 7;

}  // namespace snake::ui
