#pragma once

#include <string_view>
#include <vector>

#include "synth/piece.hpp"

namespace snake::synth {

/// In hertz, of a name such as `A4`, `F#5` or `Bb2`. Throws `std::invalid_argument` for any other.
double frequency_of(std::string_view name);

struct Instrument {
    Timbre timbre;
    double level = 0;
    double pan = 0;
};

struct Phrase {
    std::vector<Note> notes;
    int steps = 0;
};

/// Reads words that each last one `step`: a note's name, a chord such as `C4+E4`, `_` to hold
/// the last of those, or `.` to rest.
Phrase read_phrase(std::string_view text, const Instrument& instrument, Frames start, Frames step);

}  // namespace snake::synth
