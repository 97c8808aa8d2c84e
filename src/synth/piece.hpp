#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace snake::synth {

inline constexpr int sample_rate = 48'000;

/// One sample for each ear. Full scale is -1 to 1.
struct Frame {
    float left = 0;
    float right = 0;
};

using Frames = std::int64_t;

constexpr Frames frames_in(double seconds) {
    return static_cast<Frames>(seconds * sample_rate);
}

/// A sine wave that dies away.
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
    Frames start = 0;
    Frames held = 0;
    double frequency = 0;
    double level = 0;
    double pan = 0;  ///< From -1, left, to 1, right.

    Frames length() const { return held + frames_in(timbre.release); }
};

struct Piece {
    std::vector<Note> notes;
    Frames length = 0;
};

/// Fills `out` from frame `first` of the piece, played round and round: notes that outlast it ring
/// on into its start. Keeps no state, so music is made as it plays and takes no memory.
void render(const Piece& piece, Frames first, std::span<Frame> out);

std::vector<Frame> render(const Piece& piece);

}  // namespace snake::synth
