#include "synth/sounds.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace snake::synth {
namespace {

namespace timbres {

// Each is: attack, release, partials as {ratio, level, decay}, and noise as {level, decay, grain}.

constexpr Timbre marimba{
    0.004, 0.25, {{{1, 1, 0.45}, {2, 0.12, 0.25}, {4, 0.22, 0.07}, {9.2, 0.03, 0.02}}}};
constexpr Timbre bell{
    0.003, 0.5, {{{1, 1, 0.5}, {2, 0.3, 0.3}, {3, 0.12, 0.18}, {5.04, 0.04, 0.08}}}};
constexpr Timbre harp{
    0.006, 0.2, {{{1, 1, 0.3}, {2, 0.35, 0.16}, {3, 0.14, 0.1}, {4, 0.05, 0.06}}}};

/// A partial just off the first beats against it, which gives a held note life.
constexpr Timbre flute{
    0.06, 0.18, {{{1, 0.9, 2.5}, {1.006, 0.12, 2.5}, {2, 0.18, 1.5}, {3, 0.07, 0.8}}}};
constexpr Timbre pad{0.4, 0.5, {{{1, 0.7, 5}, {1.004, 0.3, 5}, {1.998, 0.2, 3}, {3.003, 0.06, 2}}}};

/// Its overtones carry it on speakers too small for the note itself.
constexpr Timbre bass{
    0.012, 0.08, {{{1, 1, 0.8}, {2, 0.5, 0.45}, {3, 0.2, 0.25}, {4, 0.08, 0.12}}}};

constexpr Timbre drop{0.003, 0.03, {{{1, 1, 0.018}, {2, 0.2, 0.01}}}};
constexpr Timbre pluck{0.003, 0.12, {{{1, 1, 0.07}, {2, 0.3, 0.04}, {3, 0.1, 0.025}}}};
constexpr Timbre kick{0.005, 0.05, {{{1, 1, 0.06}, {1.6, 0.5, 0.03}, {2.7, 0.2, 0.012}}}};
constexpr Timbre brush{0.004, 0.05, {{{1, 0.4, 0.02}}}, {1, 0.045, 9}};
constexpr Timbre shaker{0.012, 0.02, {}, {1, 0.03, 4}};
constexpr Timbre thud{
    0.004, 0.25, {{{1, 1, 0.1}, {1.5, 0.6, 0.07}, {2.3, 0.45, 0.05}}}, {1, 0.07, 28}};

}  // namespace timbres

// "Garden Path": 32 bars in the form A A' B A''. Each word is a quaver, in the notation of
// `read_phrase`.
namespace song {

constexpr int beats_per_minute = 100;
constexpr int steps_per_bar = 8;

/// In an accompaniment's pattern, {0} and {1} stand for the chord's two bass notes, and {2} to {4}
/// for its upper ones.
using Chord = std::array<std::string_view, 5>;

constexpr Chord c_major{"C3", "G2", "G3", "C4", "E4"};
constexpr Chord d_minor7{"D3", "A2", "A3", "C4", "F4"};
constexpr Chord e_minor7{"E2", "B2", "G3", "B3", "D4"};
constexpr Chord f_major7{"F2", "C3", "A3", "C4", "E4"};
constexpr Chord f_minor{"F2", "C3", "Ab3", "C4", "F4"};
constexpr Chord g_major{"G2", "D3", "G3", "B3", "D4"};
constexpr Chord g_suspended{"G2", "D3", "G3", "C4", "D4"};
constexpr Chord a_minor7{"A2", "E2", "G3", "C4", "E4"};

struct Bar {
    Chord chord;
    std::string_view melody;
};

struct Accompaniment {
    Instrument instrument;
    std::string_view pattern;
};

struct Section {
    Instrument lead;
    std::array<Accompaniment, 6> band;
    std::array<Bar, 8> bars;
};

constexpr Instrument marimba{timbres::marimba, 0.2, 0.1};
constexpr Instrument flute{timbres::flute, 0.14, 0.1};
constexpr Instrument pad{timbres::pad, 0.045, -0.15};
constexpr Instrument harp{timbres::harp, 0.075, -0.5};
constexpr Instrument bass{timbres::bass, 0.13};
constexpr Instrument kick{timbres::kick, 0.13};
constexpr Instrument brush{timbres::brush, 0.05, -0.2};
constexpr Instrument shaker{timbres::shaker, 0.035, 0.5};

// clang-format off
constexpr Accompaniment held_chord  {pad,    "{2}+{3}+{4} _ _ _ _ _ _ _"};
constexpr Accompaniment slow_bass   {bass,   "{0} _   _   _   {1} _   _   .  "};
constexpr Accompaniment lively_bass {bass,   "{0} _   .   {0} {1} _   {0} .  "};
constexpr Accompaniment offbeat_harp{harp,   ".   .   {3} {4} .   {2} {3} .  "};
constexpr Accompaniment flowing_harp{harp,   "{2} {3} {4} {3} {2} {3} {4} {3}"};
constexpr Accompaniment pulse       {kick,   "C2  .   .   .   C2  .   .   .  "};
constexpr Accompaniment backbeat    {brush,  ".   .   G3  .   .   .   G3  .  "};
constexpr Accompaniment offbeats    {shaker, ".   C4  .   C4  .   C4  .   C4 "};

/// The tune, which ends on a question.
constexpr Section opening{marimba, {held_chord, slow_bass, offbeat_harp, offbeats}, {{
    {c_major,     "E5 _  G5 E5 D5 _  C5 _ "},
    {a_minor7,    "E5 _  _  C5 A4 _  _  . "},
    {f_major7,    "A4 C5 F5 _  E5 _  C5 _ "},
    {g_major,     "D5 _  _  _  _  .  .  . "},
    {e_minor7,    "E5 _  G5 E5 B5 _  G5 _ "},
    {a_minor7,    "A5 _  _  G5 E5 _  _  . "},
    {d_minor7,    "F5 _  E5 D5 A4 _  C5 _ "},
    {g_major,     "D5 _  _  _  .  G4 B4 D5"},
}}};

/// The drums join, and the tune comes home.
constexpr Section answer{marimba, {held_chord, lively_bass, offbeat_harp, offbeats, pulse, backbeat}, {{
    {c_major,     "E5 _  G5 E5 D5 _  C5 D5"},
    {a_minor7,    "E5 _  _  C5 A4 _  .  G4"},
    {f_major7,    "A4 C5 F5 _  A5 _  G5 F5"},
    {g_major,     "G5 _  _  D5 _  .  B4 D5"},
    {f_major7,    "C5 _  F5 G5 A5 _  F5 _ "},
    {g_major,     "G5 _  D5 _  B4 _  D5 _ "},
    {c_major,     "E5 _  _  D5 C5 _  _  _ "},
    {c_major,     ".  .  G4 .  C5 D5 E5 G5"},
}}};

/// Long notes on the flute, with one borrowed chord.
constexpr Section bridge{flute, {held_chord, slow_bass, flowing_harp, backbeat}, {{
    {f_major7,    "A5 _  _  _  _  _  G5 F5"},
    {g_major,     "G5 _  _  _  D5 _  _  . "},
    {e_minor7,    "G5 _  _  _  _  _  E5 D5"},
    {a_minor7,    "E5 _  _  _  C5 _  _  . "},
    {d_minor7,    "D5 _  E5 _  F5 _  A5 _ "},
    {f_minor,     "Ab5 _ _  _  G5 _  F5 _ "},
    {g_suspended, "G5 _  _  _  D5 _  C5 _ "},
    {g_major,     "B4 _  _  _  D5 _  _  . "},
}}};

/// The tune ornamented, leading back to the start.
constexpr Section reprise{marimba, {held_chord, lively_bass, flowing_harp, offbeats, pulse, backbeat}, {{
    {c_major,     "E5 G5 C6 G5 E5 D5 C5 D5"},
    {a_minor7,    "E5 _  A5 E5 C5 _  A4 . "},
    {f_major7,    "A4 C5 F5 A5 C6 _  A5 F5"},
    {g_major,     "G5 _  B5 G5 D5 _  _  . "},
    {e_minor7,    "E5 _  G5 E5 B5 _  G5 _ "},
    {a_minor7,    "C6 _  B5 A5 E5 _  _  . "},
    {d_minor7,    "F5 _  _  E5 D5 _  A4 _ "},
    {g_major,     "B4 _  _  _  .  .  C5 D5"},
}}};
// clang-format on

constexpr std::array form{opening, answer, bridge, reprise};

}  // namespace song

constexpr FrameCount song_step = FrameCount{sample_rate} * 60 / song::beats_per_minute / 2;

/// Notes off the beat come a little late and softer, as a player's would.
void add_swing(Note& note) {
    if (note.start / song_step % 2 == 1) {
        note.start += song_step / 8;
        note.level *= 0.8;
    }
}

void add_line(Track& track, std::string_view text, const Instrument& instrument, FrameCount start) {
    Phrase phrase = read_phrase(text, instrument, start, song_step);
    if (!text.empty() && phrase.steps != song::steps_per_bar) {
        throw std::logic_error(fmt::format("'{}' does not fill one bar", text));
    }
    for (Note& note : phrase.notes) {
        add_swing(note);
        track.notes.push_back(note);
    }
}

/// A faint copy, one beat later and to one side, stands in for reverb.
Instrument echo_of(const Instrument& lead) {
    return {lead.timbre, lead.level * 0.16, 0.8};
}

struct Voice {
    Instrument instrument;
    std::string_view phrase;
};

struct EffectRecipe {
    std::string_view name;
    double step_seconds = 0;
    std::array<Voice, 2> voices;
};

// clang-format off
constexpr std::array effect_recipes{
    EffectRecipe{"turn",        0.015, {{{{timbres::drop,  0.09}, "G4"}}}},
    EffectRecipe{"eat",         0.045, {{{{timbres::pluck, 0.27}, "G5 C6 E6 _"},
                                         {{timbres::drop,  0.2},  "C4"}}}},
    EffectRecipe{"crash",       0.11,  {{{{timbres::thud,  0.33}, "A2 _"},
                                         {{timbres::harp,  0.22}, ".  E4 Eb4 D4 A3 _ _"}}}},
    EffectRecipe{"victory",     0.11,  {{{{timbres::bell,  0.14}, "C5 E5 G5 C6 _  G5 A5 B5 E5+G5+C6 _ _ _ _ _"},
                                         {{timbres::bass,  0.12}, "C3 _  _  _  G2 _  _  _  C3       _ _ _ _ _"}}}},
    EffectRecipe{"gain",        0.05,  {{{{timbres::bell,  0.14}, "C5 E5 G5 C6 E6 _ _"}}}},
    EffectRecipe{"poison",      0.08,  {{{{timbres::pluck, 0.25}, "A4 Ab4 D4 _"}}}},
    EffectRecipe{"bump",        0.08,  {{{{timbres::thud,  0.24}, "C3"}}}},
    EffectRecipe{"menu_move",   0.03,  {{{{timbres::drop,  0.18}, "E5"}}}},
    EffectRecipe{"menu_choose", 0.06,  {{{{timbres::pluck, 0.2},  "C5 G5 _"}}}},
    EffectRecipe{"best",        0.085, {{{{timbres::bell,  0.11}, ". . G5+D6 _ C6+G6 _ _ _ _ _"},
                                         {{timbres::harp,  0.09}, ". . G4    _ E5    _ _ _"}}}},
    EffectRecipe{"star",        0.035, {{{{timbres::bell,  0.15}, "C6 G6 _ _ _"},
                                         {{timbres::thud,  0.12}, "C4"}}}},
};
// clang-format on

}  // namespace

Track music() {
    Track track;
    for (const song::Section& section : song::form) {
        for (const auto& [chord, melody] : section.bars) {
            add_line(track, melody, section.lead, track.length);
            add_line(track, melody, echo_of(section.lead), track.length + 2 * song_step);
            for (const auto& [instrument, pattern] : section.band) {
                const std::string line = fmt::format(fmt::runtime(pattern), chord[0], chord[1],
                                                     chord[2], chord[3], chord[4]);
                add_line(track, line, instrument, track.length);
            }
            track.length += song::steps_per_bar * song_step;
        }
    }
    return track;
}

Track effect(std::string_view name) {
    const auto recipe = std::ranges::find(effect_recipes, name, &EffectRecipe::name);
    if (recipe == effect_recipes.end()) {
        throw std::logic_error(fmt::format("no effect is called '{}'", name));
    }
    Track track;
    for (const auto& [instrument, text] : recipe->voices) {
        const Phrase phrase = read_phrase(text, instrument, 0, frames_in(recipe->step_seconds));
        for (const Note& note : phrase.notes) {
            track.notes.push_back(note);
            track.length = std::max(track.length, note.start + note.length());
        }
    }
    return track;
}

}  // namespace snake::synth
