// An old processional in seven-eight and E Phrygian, in the form A A' B C A". Its quavers fall as
// 2 + 2 + 3.

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth::pieces {
namespace {
namespace ruins {

constexpr Chord c_major{"C3", "G2", "E3", "G3", "C4"};
constexpr Chord d_minor{"D2", "A2", "D3", "A3", "D4"};
constexpr Chord e_minor{"E2", "B2", "E3", "B3", "E4"};
constexpr Chord e_major{"E2", "B2", "E3", "G#3", "B3"};
constexpr Chord f_major{"F2", "C3", "F3", "A3", "C4"};
constexpr Chord g_major{"G2", "D3", "G3", "B3", "D4"};
constexpr Chord a_minor{"A2", "E2", "E3", "A3", "C4"};

/// A second partial nearly as strong as the first sounds like a double reed.
constexpr Timbre reed{0.05, 0.16, {{{1, 0.8, 3}, {2.004, 0.45, 2.4}, {3, 0.2, 1.6}, {4, 0.06, 1}}}};
/// Partials that are no whole multiples ring like struck stone.
constexpr Timbre slate{0.004, 0.7, {{{1, 1, 0.7}, {2.76, 0.16, 0.2}, {5.4, 0.04, 0.06}}}};
constexpr Timbre voices{0.25, 0.4, {{{1, 1, 5}, {1.005, 0.2, 5}, {2, 0.45, 4}, {3, 0.2, 3}}}};
constexpr Timbre zill{0.003, 0.3, {{{1, 1, 0.16}, {1.012, 0.7, 0.2}}}};

constexpr Instrument shawm{reed, 0.135, 0.1};
constexpr Instrument low_flute{timbres::flute, 0.06, -0.35};
constexpr Instrument stones{slate, 0.15, 0.15};
constexpr Instrument far_stones{slate, 0.055, 0.65};
constexpr Instrument lyre{timbres::harp, 0.11, -0.45};
constexpr Instrument choir{voices, 0.075};
constexpr Instrument frame_drum{timbres::kick, 0.12, 0.2};
constexpr Instrument rim{timbres::knock, 0.04, 0.45};
constexpr Instrument cymbals{zill, 0.009, -0.7};

// clang-format off
constexpr Accompaniment chant  {choir,      "{0} _   _   _   _   _   _  "};
constexpr Accompaniment pacing {lyre,       "{2} .   {3} .   {4} .   {3}"};
constexpr Accompaniment rolling{lyre,       "{2} {3} {4} {3} {4} {2} {3}"};
constexpr Accompaniment tread  {frame_drum, "E2  .   .   .   B2  .   .  "};
constexpr Accompaniment taps   {rim,        ".   .   E4  .   .   .   B3 "};
constexpr Accompaniment glints {cymbals,    ".   .   .   .   E7  .   .  "};

/// The stones give back the end of each phrase.
constexpr Section gateway{shawm, {chant, pacing}, {{
    {e_minor, "E4 _  G4 _  B4 _  _ "},
    {f_major, "C5 _  B4 _  A4 G4 A4"},
    {e_minor, "B4 _  _  _  G4 _  E4"},
    {d_minor, "F4 _  _  _  _  .  . ", ".  .  A5 .  F5 .  D5"},
    {e_minor, "E4 _  G4 _  B4 _  D5"},
    {a_minor, "E5 _  D5 _  C5 B4 A4"},
    {f_major, "C5 _  A4 _  G4 _  F4"},
    {g_major, "G4 _  _  _  _  .  . ", ".  .  D6 .  B5 .  G5"},
}}, far_stones};

/// The drum joins, and the tune comes home by the half step.
constexpr Section colonnade{shawm, {chant, pacing, tread, taps}, {{
    {e_minor, "E4 _  G4 A4 B4 _  _ "},
    {f_major, "C5 _  B4 C5 A4 G4 A4"},
    {e_minor, "B4 _  E5 _  B4 _  G4"},
    {d_minor, "A4 _  _  _  _  .  . ", ".  .  D6 .  A5 .  F5"},
    {c_major, "G4 _  C5 _  E5 _  D5"},
    {a_minor, "C5 _  B4 _  A4 _  G4"},
    {d_minor, "A4 _  F4 _  D4 E4 F4"},
    {e_minor, "E4 _  _  _  _  .  . ", ".  .  B5 .  G5 .  E5"},
}}, far_stones};

/// The hall as it once was, down four steps of the bass and then down them again.
constexpr Section great_hall{shawm, {chant, rolling, tread, taps, glints}, {{
    {a_minor, "E5 _  _  _  A5 _  E5", "C5 _  _  _  _  _  _ "},
    {g_major, "D5 _  _  _  G5 _  D5", "B4 _  _  _  _  _  _ "},
    {f_major, "C5 _  F5 _  E5 D5 C5", "A4 _  _  _  _  _  _ "},
    {e_minor, "B4 _  _  _  _  C5 D5", "G4 _  E4 _  G4 _  _ "},
    {a_minor, "E5 _  A5 _  G5 F5 E5", "A4 _  C5 _  _  _  _ "},
    {g_major, "D5 _  G5 _  F5 E5 D5", "G4 _  B4 _  _  _  _ "},
    {f_major, "C5 _  A4 _  C5 B4 A4", "A4 _  F4 _  _  _  _ "},
    {e_major, "B4 _  _  _  _  _  . ", "G#4 _ _  _  E4 _  _ "},
}}, low_flute};

/// Down in the vault, the stones have the tune to themselves.
constexpr Section vault{stones, {chant, pacing, glints}, {{
    {a_minor, "A4 _  C5 _  E5 _  _ ", "E4 _  _  _  _  _  _ "},
    {d_minor, "F5 _  E5 _  D5 _  A4", "F4 _  _  _  _  _  _ "},
    {c_major, "E5 _  C5 _  G4 _  C5", "G4 _  _  _  E4 _  _ "},
    {g_major, "D5 _  _  _  B4 _  _ ", "D4 _  _  _  G4 _  _ "},
    {f_major, "A4 _  C5 _  F5 _  A5", "F4 _  _  _  _  _  _ "},
    {c_major, "G5 _  E5 _  C5 _  E5", "E4 _  _  _  G4 _  _ "},
    {d_minor, "F5 _  D5 _  A4 _  D5", "A4 _  _  _  F4 _  _ "},
    {f_major, "C5 _  A4 _  F4 _  _ ", "F4 _  _  _  C4 _  _ "},
}}, low_flute};

/// The whole procession, out into the light.
constexpr Section way_out{shawm, {chant, rolling, tread, taps, glints}, {{
    {e_minor, "E4 _  G4 A4 B4 _  _ ", "E5 .  .  .  G5 .  B5"},
    {f_major, "C5 _  B4 C5 A4 G4 A4", "A5 .  .  .  F5 .  . "},
    {e_minor, "B4 _  E5 _  G5 _  E5", "G5 .  .  .  B5 .  . "},
    {d_minor, "F5 _  _  _  D5 _  . ", ".  .  D6 .  A5 .  F5"},
    {c_major, "E5 _  G5 _  E5 D5 C5", "G5 .  .  .  C6 .  . "},
    {a_minor, "E5 _  C5 _  A4 B4 C5", "A5 .  .  .  E5 .  . "},
    {f_major, "A4 _  C5 _  A4 G4 F4", "F5 .  .  .  C6 .  . "},
    {e_minor, "E4 _  _  _  _  _  . ", ".  .  E6 .  B5 .  G5"},
}}, far_stones};
// clang-format on

constexpr std::array form{gateway, colonnade, great_hall, vault, way_out};

}  // namespace ruins
}  // namespace

Score old_stones() {
    // Seven quavers make no whole number of crotchets, so here a beat is a quaver.
    return {.beats_per_minute = 224,
            .quavers_per_beat = 1,
            .beats_per_bar = 7,
            .echo_level = 0.1,
            .form = ruins::form};
}

}  // namespace snake::synth::pieces
