#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// A small additive synthesiser: notes, a notation for them, and their rendering as samples.

namespace snake::synth {

inline constexpr int sample_rate = 48'000;

/// One sample for each ear. Full scale is -1 to 1.
struct AudioFrame {
    float left = 0;
    float right = 0;
};

using FrameCount = std::int64_t;

constexpr FrameCount frames_in(double seconds) {
    return static_cast<FrameCount>(seconds * sample_rate);
}

/// An exponentially decaying sine wave.
struct Partial {
    double ratio = 1;  ///< To the note's frequency.
    double level = 0;
    double decay = 1;  ///< Seconds in which it falls to 1/e.
};

struct Noise {
    double level = 0;
    double decay = 1;
    int grain = 1;  ///< Frames between random values: more is duller.
};

struct Timbre {
    double attack = 0;   ///< Seconds.
    double release = 0;  ///< Seconds, after the note has been held.
    std::array<Partial, 4> partials;
    Noise noise;
};

struct Note {
    Timbre timbre;
    FrameCount start = 0;
    FrameCount held = 0;
    double frequency = 0;
    double level = 0;
    double pan = 0;  ///< From -1, left, to 1, right.

    FrameCount length() const { return held + frames_in(timbre.release); }
};

struct Track {
    std::vector<Note> notes;
    FrameCount length = 0;
};

/// Fills `out` from frame `first` of the looped track: notes that outlast it ring on into its
/// start. Keeps no state, so music is made as it plays and takes no memory.
void render(const Track& track, FrameCount first, std::span<AudioFrame> out);

std::vector<AudioFrame> render(const Track& track);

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
Phrase read_phrase(std::string_view text, const Instrument& instrument, FrameCount start,
                   FrameCount step);

}  // namespace snake::synth
