// A slow nocturne in five-four and A minor, in the form A B A'. Its quavers fall as 3 + 3 + 2 + 2.

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth::pieces {
namespace {
namespace wood {

constexpr Chord d_minor{"D2", "A2", "D3", "A3", "F4"};
constexpr Chord e_minor{"E2", "B2", "E3", "B3", "G3"};
constexpr Chord e_major{"E2", "B2", "E3", "B3", "G#3"};
constexpr Chord f_major7{"F2", "C3", "F3", "C4", "E4"};
constexpr Chord g_major{"G2", "D3", "G3", "B3", "D4"};
constexpr Chord a_minor{"A2", "E2", "E3", "A3", "C4"};

/// Odd harmonics alone sound hollow.
constexpr Timbre hollow{
    0.09, 0.25, {{{1, 0.9, 4}, {1.005, 0.1, 4}, {3, 0.18, 2.5}, {5, 0.03, 1.5}}}};
constexpr Timbre tine{0.005, 0.4, {{{1, 1, 0.55}, {2, 0.1, 0.3}, {6.27, 0.08, 0.04}}}};
constexpr Timbre glow{0.02, 0.9, {{{1, 1, 0.5}, {1.007, 0.5, 0.7}}}};
constexpr Timbre hum{0.35, 0.45, {{{1, 1, 6}, {2, 0.5, 5}, {2.006, 0.15, 5}, {3, 0.15, 4}}}};
/// Two tones close together flutter.
constexpr Timbre chirp{0.02, 0.02, {{{1, 1, 0.09}, {1.009, 1, 0.09}}}};

constexpr Instrument clarinet{hollow, 0.155, 0.1};
constexpr Instrument low_clarinet{hollow, 0.068, -0.3};
constexpr Instrument kalimba{tine, 0.121, -0.45};
constexpr Instrument firefly{glow, 0.054, 0.6};
constexpr Instrument drone{hum, 0.088};
constexpr Instrument log_drum{timbres::drop, 0.162, 0.3};
constexpr Instrument cricket{chirp, 0.008, -0.8};

// clang-format off
constexpr Accompaniment ground   {drone,    "{0} _   _   _   _   _   _   _   _   _  "};
constexpr Accompaniment tiptoe   {kalimba,  "{2} .   {3} {4} .   {3} {2} .   {3} .  "};
constexpr Accompaniment wandering{kalimba,  "{2} {3} {4} {2} {3} {4} {2} {3} {4} {3}"};
constexpr Accompaniment footsteps{log_drum, "A3  .   .   E4  .   .   A3  .   E4  .  "};
constexpr Accompaniment crickets {cricket,  ".   A7  A7  .   .   .   .   A7  .   .  "};

/// The fireflies answer whenever the clarinet rests.
constexpr Section dusk{clarinet, {ground, tiptoe, crickets}, {{
    {a_minor,  "A4 _  _  C5 _  _  B4 _  G4 _ "},
    {a_minor,  "E4 _  _  _  _  _  .  .  E4 G4", ".  .  .  .  E6 B5 C6 A5 .  . "},
    {f_major7, "A4 _  _  C5 _  _  E5 _  C5 _ "},
    {e_minor,  "B4 _  _  _  _  _  _  .  .  . ", ".  .  .  .  .  G5 B5 E6 D6 B5"},
    {a_minor,  "E5 _  _  D5 _  _  C5 _  A4 _ "},
    {d_minor,  "D5 _  _  A4 _  _  F4 _  A4 _ "},
    {f_major7, "C5 _  _  A4 _  _  G4 _  F4 _ "},
    {e_minor,  "E4 _  _  _  _  _  _  .  .  . ", ".  .  .  .  .  E6 B5 G5 B5 E5"},
}}, firefly};

/// Deeper in, with one borrowed chord to lead back.
constexpr Section thicket{clarinet, {ground, wandering, footsteps}, {{
    {d_minor,  "F5 _  _  E5 D5 _  A4 _  D5 _ "},
    {a_minor,  "E5 _  _  C5 _  _  A4 _  _  . "},
    {d_minor,  "F5 _  _  E5 D5 _  F5 _  A5 _ "},
    {e_minor,  "G5 _  _  E5 _  _  B4 _  _  . "},
    {f_major7, "A4 _  C5 F5 _  _  E5 _  C5 _ ", "F4 _  _  A4 _  _  _  _  _  _ "},
    {g_major,  "B4 _  D5 G5 _  _  F5 _  D5 _ ", "G4 _  _  B4 _  _  _  _  _  _ "},
    {f_major7, "E5 _  _  C5 _  _  A4 _  C5 _ ", "A4 _  _  _  _  _  F4 _  _  _ "},
    {e_major,  "B4 _  _  _  _  _ G#4 _  B4 _ ", "G#4 _ _  _  _  _  E4 _  _  _ "},
}}, low_clarinet};

/// The tune again, now with fireflies all round it, and it settles.
constexpr Section clearing{clarinet, {ground, tiptoe, footsteps, crickets}, {{
    {a_minor,  "A4 _  _  C5 _  _  B4 _  G4 _ ", ".  E6 .  .  A5 .  .  E6 .  B5"},
    {a_minor,  "E4 _  _  _  _  _  .  .  E4 G4", ".  .  .  A5 E6 B5 C6 A5 .  . "},
    {f_major7, "A4 _  _  C5 _  _  E5 _  F5 _ ", ".  C6 .  .  A5 .  .  C6 .  A5"},
    {e_minor,  "G5 _  _  E5 _  _  B4 _  _  . ", ".  .  .  .  .  .  .  E6 D6 B5"},
    {d_minor,  "F5 _  _  D5 _  _  A4 _  D5 _ ", ".  A5 .  .  F6 .  .  D6 .  A5"},
    {a_minor,  "E5 _  _  C5 _  _  A4 _  C5 _ ", ".  A5 .  .  E6 .  .  C6 .  A5"},
    {e_minor,  "B4 _  _  G4 _  _  E4 _  G4 _ "},
    {a_minor,  "A4 _  _  _  _  _  _  _  .  . ", ".  .  .  A5 C6 E6 A6 .  E6 . "},
}}, firefly};
// clang-format on

constexpr std::array form{dusk, thicket, clearing};

}  // namespace wood
}  // namespace

Score fireflies() {
    return {.beats_per_minute = 72, .beats_per_bar = 5, .echo_level = 0.12, .form = wood::form};
}

}  // namespace snake::synth::pieces
