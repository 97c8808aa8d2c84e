#include "synth/score.hpp"

#include <cmath>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

namespace snake::synth {
namespace {

FrameCount quaver_of(const Score& score) {
    return FrameCount{sample_rate} * 60 / score.beats_per_minute / score.quavers_per_beat;
}

/// Notes off the beat are softer, as a player's would be.
void add_line(Track& track, const Score& score, std::string_view text, const Instrument& instrument,
              FrameCount start) {
    const FrameCount quaver = quaver_of(score);
    Phrase phrase = read_phrase(text, instrument, start, quaver);
    if (!text.empty() && phrase.steps != score.quavers_per_beat * score.beats_per_bar) {
        throw std::logic_error(fmt::format("'{}' does not fill one bar", text));
    }
    for (Note& note : phrase.notes) {
        if (note.start / quaver % score.quavers_per_beat != 0) {
            note.start += std::llround(score.swing * static_cast<double>(quaver));
            note.level *= 0.8;
        }
        track.notes.push_back(note);
    }
}

}  // namespace

Track perform(const Score& score) {
    const FrameCount beat = quaver_of(score) * score.quavers_per_beat;
    Track track;
    for (const Section& section : score.form) {
        const Instrument echo{section.lead.timbre, section.lead.level * score.echo_level, 0.8};
        for (const auto& [chord, melody, second_voice] : section.bars) {
            add_line(track, score, melody, section.lead, track.length);
            if (echo.level > 0) {
                add_line(track, score, melody, echo, track.length + beat);
            }
            add_line(track, score, second_voice, section.second_voice, track.length);
            for (const auto& [instrument, pattern] : section.band) {
                const std::string line = fmt::format(fmt::runtime(pattern), chord[0], chord[1],
                                                     chord[2], chord[3], chord[4]);
                add_line(track, score, line, instrument, track.length);
            }
            track.length += score.beats_per_bar * beat;
        }
    }
    return track;
}

}  // namespace snake::synth
