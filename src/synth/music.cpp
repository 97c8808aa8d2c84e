#include "synth/music.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "synth/score.hpp"

namespace snake::synth {
namespace {

constexpr Frames step = Frames{sample_rate} * 60 / score::beats_per_minute / 2;

/// Notes off the beat come a little late and softer, as a player's would.
void give_lilt(Note& note) {
    if (note.start / step % 2 == 1) {
        note.start += step / 8;
        note.level *= 0.8;
    }
}

void add_line(Piece& piece, std::string_view text, const Instrument& instrument, Frames start) {
    Phrase phrase = read_phrase(text, instrument, start, step);
    if (!text.empty() && phrase.steps != score::steps_per_bar) {
        throw std::logic_error(fmt::format("'{}' does not fill one bar", text));
    }
    for (Note& note : phrase.notes) {
        give_lilt(note);
        piece.notes.push_back(note);
    }
}

/// A faint copy, one beat later and to one side, puts the melody in a room.
Instrument echo_of(const Instrument& lead) {
    return {lead.timbre, lead.level * 0.16, 0.8};
}

}  // namespace

Piece music() {
    Piece piece;
    for (const score::Section& section : score::form) {
        for (const auto& [chord, melody] : section.bars) {
            add_line(piece, melody, section.lead, piece.length);
            add_line(piece, melody, echo_of(section.lead), piece.length + 2 * step);
            for (const auto& [instrument, pattern] : section.band) {
                const std::string line = fmt::format(fmt::runtime(pattern), chord[0], chord[1],
                                                     chord[2], chord[3], chord[4]);
                add_line(piece, line, instrument, piece.length);
            }
            piece.length += score::steps_per_bar * step;
        }
    }
    return piece;
}

}  // namespace snake::synth
