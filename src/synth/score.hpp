#pragma once

#include <array>
#include <span>
#include <string_view>

#include "synth/track.hpp"

// A piece of music as it is written down. Each word is a quaver, in the notation of `read_phrase`.

namespace snake::synth {

/// In an accompaniment's pattern, {0} and {1} stand for the chord's two bass notes, and {2} to {4}
/// for its upper ones.
using Chord = std::array<std::string_view, 5>;

struct Bar {
    Chord chord;
    std::string_view melody;
    std::string_view second_voice;
};

struct Accompaniment {
    Instrument instrument;
    std::string_view pattern;
};

struct Section {
    Instrument lead;
    std::array<Accompaniment, 6> band;
    std::array<Bar, 8> bars;
    Instrument second_voice;
};

struct Score {
    int beats_per_minute = 0;
    int quavers_per_beat = 2;
    int beats_per_bar = 4;
    double swing = 0;  ///< How late a note off the beat comes, as a share of a quaver.
    /// A faint copy of the melody, one beat later and to one side, stands in for reverb.
    double echo_level = 0;
    std::span<const Section> form;
};

/// Throws `std::logic_error` if a line does not fill its bar.
Track perform(const Score& score);

}  // namespace snake::synth
