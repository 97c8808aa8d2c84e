// A rolling sailors' tune in six-eight and G Mixolydian, in the form A A' B B' C A'.

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth::pieces {
namespace {
namespace shore {

constexpr Chord c_major{"C3", "G2", "G3", "C4", "E4"};
constexpr Chord d_minor{"D3", "A2", "A3", "D4", "F4"};
constexpr Chord e_minor{"E2", "B2", "G3", "B3", "E4"};
constexpr Chord f_major{"F2", "C3", "A3", "C4", "F4"};
constexpr Chord g_major{"G2", "D3", "G3", "B3", "D4"};
constexpr Chord a_minor{"A2", "E2", "A3", "C4", "E4"};

constexpr Timbre reed{
    0.025, 0.06, {{{1, 0.8, 4}, {2.006, 0.55, 4}, {3, 0.45, 3}, {5.01, 0.16, 2}}}};
constexpr Timbre pipe{0.02, 0.07, {{{1, 1, 3}, {2, 0.1, 2}, {3, 0.1, 1}}}, {0.1, 0.05, 7}};
constexpr Timbre steel{
    0.004, 0.15, {{{1, 1, 0.35}, {2, 0.7, 0.25}, {3, 0.5, 0.16}, {5, 0.25, 0.09}}}};
constexpr Timbre wash{0.7, 1.2, {}, {1, 1.1, 14}};

constexpr Instrument concertina{reed, 0.114, 0.15};
constexpr Instrument low_concertina{reed, 0.049, -0.35};
constexpr Instrument whistle{pipe, 0.109, 0.25};
constexpr Instrument guitar{steel, 0.049, -0.5};
constexpr Instrument bass{timbres::bass, 0.142};
constexpr Instrument drum{timbres::kick, 0.12, -0.1};
constexpr Instrument shaker{timbres::shaker, 0.038, 0.5};
constexpr Instrument surf{wash, 0.055, 0.4};

// clang-format off
constexpr Accompaniment rocking_bass{bass,   "{0} _   .   {1} _   .  "};
constexpr Accompaniment held_bass   {bass,   "{0} _   _   _   _   {1}"};
constexpr Accompaniment strum       {guitar, ". . {2}+{3}+{4} . . {2}+{3}+{4}"};
constexpr Accompaniment picking     {guitar, "{2} {3} {4} {2} {4} {3}"};
constexpr Accompaniment jig         {drum,   "G2  .   D3  G2  .   D3 "};
constexpr Accompaniment skipping    {shaker, "C4  .   C4  C4  C4  C4 "};
constexpr Accompaniment waves       {surf,   "C4  _   .   .   .   .  "};

constexpr Section verse{concertina, {rocking_bass, strum, waves}, {{
    {g_major, "G4 _  B4 D5 _  B4"},
    {f_major, "C5 _  A4 F4 _  A4"},
    {g_major, "G4 _  B4 D5 _  E5"},
    {d_minor, "F5 _  _  D5 _  . "},
    {c_major, "E5 _  G5 E5 D5 C5"},
    {g_major, "D5 _  B4 G4 _  B4"},
    {f_major, "A4 B4 C5 C5 B4 A4"},
    {d_minor, "D5 _  _  _  .  A4"},
}}};

/// The drum joins, and the tune comes home.
constexpr Section second_verse{concertina, {rocking_bass, strum, jig}, {{
    {g_major, "G4 _  B4 D5 _  B4"},
    {f_major, "C5 _  A4 F4 _  A4"},
    {g_major, "G4 A4 B4 D5 _  E5"},
    {d_minor, "F5 _  E5 D5 _  F5"},
    {c_major, "G5 _  E5 C5 D5 E5"},
    {g_major, "D5 _  B4 G4 A4 B4"},
    {f_major, "C5 _  A4 F4 _  A4"},
    {g_major, "G4 _  _  _  .  D4"},
}}};

/// The whistle takes over, an octave up.
constexpr Section chorus{whistle, {rocking_bass, strum, jig, skipping}, {{
    {g_major, "G5 _  D5 G5 A5 B5"},
    {f_major, "A5 _  F5 C5 _  F5"},
    {c_major, "G5 _  E5 C5 D5 E5"},
    {g_major, "D5 _  _  B4 C5 D5"},
    {e_minor, "E5 _  G5 B5 _  G5"},
    {f_major, "A5 _  C6 A5 G5 F5"},
    {c_major, "E5 F5 G5 G5 F5 E5"},
    {d_minor, "D5 _  _  _  E5 F5"},
}}};

/// The concertina sings under it.
constexpr Section second_chorus{whistle, {rocking_bass, strum, jig, skipping}, {{
    {g_major, "G5 _  D5 G5 A5 B5", "B4 _  _  D5 _  _ "},
    {f_major, "A5 _  F5 C5 _  F5", "C5 _  _  A4 _  _ "},
    {c_major, "G5 _  E5 C5 D5 E5", "C5 _  _  G4 _  _ "},
    {g_major, "D5 _  _  B4 C5 D5", "B4 _  _  G4 _  _ "},
    {e_minor, "E5 G5 B5 D6 _  B5", "G4 _  _  B4 _  _ "},
    {f_major, "C6 _  A5 F5 G5 A5", "A4 _  _  C5 _  _ "},
    {d_minor, "A5 _  F5 D5 E5 F5", "D5 _  _  A4 _  _ "},
    {g_major, "G5 _  _  _  _  . ", "B4 _  _  _  _  . "},
}}, low_concertina};

/// The wind drops.
constexpr Section calm{concertina, {held_bass, picking, waves}, {{
    {a_minor, "E5 _  _  _  _  C5"},
    {e_minor, "B4 _  _  G4 _  _ "},
    {f_major, "A4 _  _  C5 _  F5"},
    {c_major, "E5 _  _  _  _  . "},
    {a_minor, "E5 _  _  A5 _  G5"},
    {e_minor, "G5 _  _  E5 _  B4"},
    {f_major, "C5 _  _  A4 _  C5"},
    {d_minor, "D5 _  _  _  C5 A4"},
}}};
// clang-format on

constexpr std::array form{verse, second_verse, chorus, second_chorus, calm, second_verse};

}  // namespace shore
}  // namespace

Score sea_breeze() {
    return {.beats_per_minute = 86, .quavers_per_beat = 3, .beats_per_bar = 2, .form = shore::form};
}

}  // namespace snake::synth::pieces
