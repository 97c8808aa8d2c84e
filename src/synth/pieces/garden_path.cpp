// An easy stroll in C major, in the form A A' B A''.

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth::pieces {
namespace {
namespace garden {

constexpr Chord c_major{"C3", "G2", "G3", "C4", "E4"};
constexpr Chord d_minor7{"D3", "A2", "A3", "C4", "F4"};
constexpr Chord e_minor7{"E2", "B2", "G3", "B3", "D4"};
constexpr Chord f_major7{"F2", "C3", "A3", "C4", "E4"};
constexpr Chord f_minor{"F2", "C3", "Ab3", "C4", "F4"};
constexpr Chord g_major{"G2", "D3", "G3", "B3", "D4"};
constexpr Chord g_suspended{"G2", "D3", "G3", "C4", "D4"};
constexpr Chord a_minor7{"A2", "E2", "G3", "C4", "E4"};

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

}  // namespace garden
}  // namespace

Score garden_path() {
    return {.beats_per_minute = 100, .swing = 0.125, .echo_level = 0.16, .form = garden::form};
}

}  // namespace snake::synth::pieces
