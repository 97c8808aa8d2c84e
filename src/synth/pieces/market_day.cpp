// A brisk street band in D Dorian, in the form A A' B C B A'.

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth::pieces {
namespace {
namespace town {

constexpr Chord c_major{"C2", "C3", "G3", "C4", "E4"};
constexpr Chord d_minor{"D2", "D3", "A3", "D4", "F4"};
constexpr Chord e_minor{"E2", "E3", "B3", "E4", "G4"};
constexpr Chord f_major{"F2", "F3", "A3", "C4", "F4"};
constexpr Chord g_major{"G2", "G3", "B3", "D4", "G4"};
constexpr Chord a_minor{"A2", "A3", "A3", "C4", "E4"};

constexpr Timbre brass{0.018, 0.04, {{{1, 0.8, 0.9}, {2, 0.8, 0.7}, {3, 0.5, 0.5}, {4, 0.3, 0.3}}}};
constexpr Timbre hammered{
    0.003, 0.2, {{{1, 1, 0.3}, {1.004, 0.3, 0.3}, {2, 0.55, 0.16}, {3, 0.25, 0.09}}}};
constexpr Timbre twang{
    0.003, 0.04, {{{1, 1, 0.12}, {2, 0.8, 0.09}, {4, 0.5, 0.06}, {6, 0.3, 0.04}}}};
constexpr Timbre oompah{
    0.015, 0.04, {{{1, 1, 0.4}, {2, 0.8, 0.3}, {3, 0.5, 0.2}, {4, 0.25, 0.12}}}};
constexpr Timbre rattle{0.002, 0.04, {{{1, 0.9, 0.035}, {1.7, 0.4, 0.02}}}, {1, 0.06, 9}};

constexpr Instrument trumpet{brass, 0.111, 0.15};
constexpr Instrument trombone{brass, 0.049, -0.35};
constexpr Instrument dulcimer{hammered, 0.116, -0.2};
constexpr Instrument banjo{twang, 0.036, -0.55};
constexpr Instrument tuba{oompah, 0.111};
constexpr Instrument kick{timbres::kick, 0.089};
constexpr Instrument snare{rattle, 0.062, 0.2};
constexpr Instrument shaker{timbres::shaker, 0.031, 0.55};

// clang-format off
constexpr Accompaniment strut   {tuba,   "{0} _   .   {0} {1} .   {0} {1}"};
constexpr Accompaniment gallop  {tuba,   "{0} {1} {0} {1} {0} {1} {0} {1}"};
constexpr Accompaniment stomp   {tuba,   "{0} _   _   {0} _   _   {1} _  "};
constexpr Accompaniment chops   {banjo,  ". {2}+{3}+{4} . {2}+{3}+{4} . {2}+{3}+{4} . {2}+{3}+{4}"};
constexpr Accompaniment stabs   {banjo,  "{2}+{3}+{4} . . {2}+{3}+{4} . . {2}+{3}+{4} ."};
constexpr Accompaniment march   {kick,   "C2  .   C2  .   C2  .   C2  .  "};
constexpr Accompaniment backbeat{snare,  ".   .   A3  .   .   .   A3  .  "};
constexpr Accompaniment fills   {snare,  ".   .   A3  .   .   A3  A3  A3 "};
constexpr Accompaniment bustle  {shaker, "C4  C4  C4  C4  C4  C4  C4  C4 "};

constexpr Section fanfare{trumpet, {strut, chops, march, backbeat}, {{
    {d_minor, "D5 .  D5 F5 _  D5 A4 C5"},
    {g_major, "B4 _  G4 B4 D5 _  _  . "},
    {d_minor, "D5 .  D5 F5 _  G5 A5 F5"},
    {g_major, "G5 _  _  D5 _  _  .  . "},
    {f_major, "A5 .  A5 G5 _  F5 C5 F5"},
    {c_major, "G5 .  G5 E5 _  D5 C5 E5"},
    {g_major, "D5 _  B4 G4 _  B4 D5 B4"},
    {a_minor, "A4 _  _  .  E5 .  C5 . "},
}}};

/// The trombone falls in, and the tune comes home.
constexpr Section parade{trumpet, {strut, chops, march, backbeat, bustle}, {{
    {d_minor, "D5 .  D5 F5 _  D5 A4 C5", "F4 .  F4 A4 _  F4 _  _ "},
    {g_major, "B4 _  G4 B4 D5 _  _  . ", "G4 _  D4 G4 B4 _  A4 G4"},
    {d_minor, "D5 .  D5 F5 _  G5 A5 F5", "F4 .  F4 A4 _  _  D5 _ "},
    {g_major, "G5 _  _  D5 _  _  .  . ", "B4 _  _  B4 _  G4 A4 B4"},
    {f_major, "A5 .  A5 C6 _  A5 F5 A5", "C5 .  C5 A4 _  _  _  _ "},
    {c_major, "G5 _  E5 C5 _  E5 G5 E5", "C5 _  _  G4 _  _  _  _ "},
    {a_minor, "A5 G5 E5 C5 A4 _  C5 E5", "A4 _  _  _  E4 _  G4 _ "},
    {d_minor, "D5 _  .  D5 D5 _  .  . ", "F4 _  .  F4 F4 _  .  . "},
}}, trombone};

/// The dulcimer runs between the stalls.
constexpr Section chase{dulcimer, {gallop, chops, march, backbeat, bustle}, {{
    {f_major, "F5 A5 C6 A5 F5 A5 C6 A5", "A4 _  _  _  _  _  _  _ "},
    {g_major, "B5 _  G5 D5 _  G5 B5 _ ", "B4 _  _  _  _  _  _  _ "},
    {e_minor, "E5 G5 B5 G5 E5 G5 B5 G5", "G4 _  _  _  _  _  _  _ "},
    {a_minor, "A5 _  E5 C5 _  E5 A5 _ ", "A4 _  _  _  _  _  G4 _ "},
    {d_minor, "F5 E5 D5 F5 A5 _  F5 A5", "F4 _  _  _  _  _  _  _ "},
    {g_major, "B5 A5 G5 B5 D6 _  B5 G5", "G4 _  _  _  B4 _  _  _ "},
    {c_major, "C6 _  G5 E5 _  G5 E5 C5", "C5 _  _  _  G4 _  _  _ "},
    {a_minor, "E5 _  .  E5 .  E5 A4 . ", "A4 _  .  A4 .  G4 E4 . "},
}}, trombone};

/// The trumpet names a price, and the dulcimer answers.
constexpr Section haggling{trumpet, {stomp, stabs, march, fills}, {{
    {d_minor, "A4 _  C5 D5 _  _  F5 D5"},
    {d_minor, "",                        "A5 _  C6 D6 _  A5 F5 D5"},
    {g_major, "B4 _  D5 G5 _  _  F5 D5"},
    {g_major, "",                        "B5 _  D6 B5 _  G5 F5 D5"},
    {d_minor, "A5 _  F5 D5 .  .  .  . ", ".  .  .  .  A5 _  F5 D5"},
    {g_major, "B5 _  G5 D5 .  .  .  . ", ".  .  .  .  B5 _  G5 D5"},
    {d_minor, "A5 F5 .  .  A5 F5 .  . ", ".  .  D6 A5 .  .  D6 A5"},
    {c_major, "G5 _  E5 C5 _  D5 E5 _ ", "C6 _  G5 E5 _  F5 G5 _ "},
}}, dulcimer};
// clang-format on

constexpr std::array form{fanfare, parade, chase, haggling, chase, parade};

}  // namespace town
}  // namespace

Score market_day() {
    return {.beats_per_minute = 152, .form = town::form};
}

}  // namespace snake::synth::pieces
