#include "synth/effects.hpp"

#include <algorithm>
#include <initializer_list>

#include "synth/notation.hpp"
#include "synth/timbres.hpp"

// All are in the music's key, C major, so that they agree with whatever it is playing.

namespace snake::synth::effects {
namespace {

struct Line {
    Instrument instrument;
    std::string_view text;
};

Piece effect(double step_seconds, std::initializer_list<Line> lines) {
    Piece piece;
    for (const Line& line : lines) {
        const Phrase phrase = read_phrase(line.text, line.instrument, 0, frames_in(step_seconds));
        for (const Note& note : phrase.notes) {
            piece.notes.push_back(note);
            piece.length = std::max(piece.length, note.start + note.length());
        }
    }
    return piece;
}

}  // namespace

Piece turn() {
    return effect(0.015, {{{timbres::drop, 0.09}, "G4"}});
}

Piece eat() {
    return effect(0.045, {{{timbres::pluck, 0.27}, "G5 C6 E6 _"}, {{timbres::drop, 0.2}, "C4"}});
}

Piece crash() {
    return effect(0.11,
                  {{{timbres::thud, 0.33}, "A2 _"}, {{timbres::harp, 0.22}, ". E4 Eb4 D4 A3 _ _"}});
}

Piece victory() {
    return effect(0.11, {{{timbres::bell, 0.14}, "C5 E5 G5 C6 _ G5 A5 B5 E5+G5+C6 _ _ _ _ _"},
                         {{timbres::bass, 0.12}, "C3 _  _  _  G2 _ _  _  C3       _ _ _ _ _"}});
}

Piece gain() {
    return effect(0.05, {{{timbres::bell, 0.14}, "C5 E5 G5 C6 E6 _ _"}});
}

Piece poison() {
    return effect(0.08, {{{timbres::pluck, 0.25}, "A4 Ab4 D4 _"}});
}

Piece bump() {
    return effect(0.08, {{{timbres::thud, 0.24}, "C3"}});
}

Piece menu_move() {
    return effect(0.03, {{{timbres::drop, 0.18}, "E5"}});
}

Piece menu_choose() {
    return effect(0.06, {{{timbres::pluck, 0.2}, "C5 G5 _"}});
}

}  // namespace snake::synth::effects
