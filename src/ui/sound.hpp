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
    unlock,
    push,     ///< A crate slides.
    deliver,  ///< A crate lands on its goal.
    hop,      ///< A crate jumps elsewhere.
    fuse,
    blast,
    crumble,
    whoosh,  ///< An arrow or a gate sends a head on.
    leap,    ///< Over a bridge.
    swap,    ///< A food is eaten, and the layers change places.
    roll,    ///< Of a die.
    bite,    ///< The mongoose's.
    snip,    ///< A tail is cut off.
    mend,    ///< A cut is won back.
    build,   ///< A mine, a gate or a bridge appears.
    echo,    ///< It comes out.
    clink,   ///< A food meets the magnet.
    prize,   ///< A medal, an achievement or a garment is earned.
    door,    ///< A key opens it.
    burrow,  ///< The exit opens.
};

inline constexpr formats::Names<Sound, 31> sound_names{
    {"turn",        "eat",     "crash",  "victory", "gain",  "poison",  "bump",  "menu_move",
     "menu_choose", "best",    "star",   "unlock",  "push",  "deliver", "hop",   "fuse",
     "blast",       "crumble", "whoosh", "leap",    "swap",  "roll",    "bite",  "snip",
     "mend",        "build",   "echo",   "clink",   "prize", "door",    "burrow"}};

/// A sound may be raised by so many steps of the major scale: an octave.
inline constexpr int most_steps_up = 7;

}  // namespace snake::ui
