// A music box's waltz in F Lydian, in the form A A' B C A'.

#include "synth/pieces/pieces.hpp"
#include "synth/timbres.hpp"

namespace snake::synth::pieces {
namespace {
namespace snow {

constexpr Chord c_major{"C3", "G3", "G4", "C5", "E5"};
constexpr Chord d_minor{"D3", "A3", "F4", "A4", "D5"};
constexpr Chord e_minor{"E3", "B3", "G4", "B4", "E5"};
constexpr Chord f_major{"F3", "C4", "F4", "A4", "C5"};
constexpr Chord g_over_f{"F3", "D4", "G4", "B4", "D5"};
constexpr Chord a_minor{"A2", "E3", "E4", "A4", "C5"};

constexpr Timbre comb{
    0.003, 0.7, {{{1, 1, 0.6}, {1.003, 0.2, 0.8}, {2, 0.12, 0.25}, {4.1, 0.05, 0.04}}}};
constexpr Timbre bowed{0.16, 0.3, {{{1, 0.8, 5}, {1.005, 0.25, 5}, {2, 0.4, 4}, {3.004, 0.22, 3}}}};
constexpr Timbre jingle{
    0.006, 0.06, {{{1, 0.5, 0.07}, {1.19, 0.4, 0.06}, {1.43, 0.3, 0.05}}}, {0.6, 0.04, 4}};

constexpr Instrument music_box{comb, 0.142, 0.15};
constexpr Instrument far_music_box{comb, 0.058, 0.55};
constexpr Instrument violin{bowed, 0.131, -0.1};
constexpr Instrument viola{bowed, 0.053, -0.4};
constexpr Instrument strings{timbres::pad, 0.029, -0.2};
constexpr Instrument harp{timbres::harp, 0.053, -0.5};
constexpr Instrument plucked_cello{timbres::bass, 0.116};
constexpr Instrument sleigh_bells{jingle, 0.013, 0.6};

// clang-format off
constexpr Accompaniment downbeat  {plucked_cello, "{0} _   _   _   .   .  "};
constexpr Accompaniment swaying   {plucked_cello, "{0} _   _   _   {1} _  "};
constexpr Accompaniment afterbeats{harp,          ". . {3}+{4} _ {3}+{4} _"};
constexpr Accompaniment rising    {harp,          "{1} {2} {3} {4} {3} {2}"};
constexpr Accompaniment held_chord{strings,       "{2}+{3}+{4} _ _ _ _ _"};
constexpr Accompaniment sleigh    {sleigh_bells,  "A7  .   A7  A7  A7  .  "};

/// The B over the bass's F is what makes it Lydian.
constexpr Section first_flakes{music_box, {downbeat, afterbeats, held_chord}, {{
    {f_major,  "A5 _  C6 _  F6 _ "},
    {g_over_f, "D6 _  _  _  B5 _ "},
    {f_major,  "C6 _  A5 _  F5 A5"},
    {g_over_f, "B5 _  _  _  G5 _ "},
    {a_minor,  "A5 _  C6 _  E6 _ "},
    {e_minor,  "G6 _  _  E6 B5 _ "},
    {d_minor,  "D6 _  C6 _  A5 _ "},
    {g_over_f, "B5 _  _  _  .  G5"},
}}};

/// A viola joins, and the tune comes home.
constexpr Section settling{music_box, {downbeat, afterbeats, sleigh}, {{
    {f_major,  "A5 _  C6 _  F6 E6", "F4 _  _  _  A4 _ "},
    {g_over_f, "D6 _  _  _  B5 _ ", "B4 _  _  _  G4 _ "},
    {f_major,  "C6 B5 A5 _  F5 A5", "A4 _  _  _  C5 _ "},
    {g_over_f, "B5 _  D6 _  G6 _ ", "D5 _  _  _  B4 _ "},
    {d_minor,  "F6 _  E6 _  D6 _ ", "A4 _  _  _  F4 _ "},
    {a_minor,  "E6 _  _  C6 A5 _ ", "E4 _  _  _  A4 _ "},
    {g_over_f, "B5 _  D6 _  G5 _ ", "G4 _  _  _  B4 _ "},
    {f_major,  "F5 _  _  _  _  _ ", "A4 _  _  _  _  . "},
}}, viola};

/// The violin skates in long curves.
constexpr Section skating{violin, {swaying, rising, sleigh}, {{
    {d_minor,  "D5 _  _  _  A5 _ "},
    {a_minor,  "A5 _  _  G5 E5 _ ", ".  .  .  E6 C6 A5"},
    {f_major,  "F5 _  _  _  C6 _ "},
    {c_major,  "C6 _  _  B5 G5 _ ", ".  .  .  G6 E6 C6"},
    {d_minor,  "A5 _  F5 _  D5 _ "},
    {e_minor,  "B5 _  G5 _  E5 _ "},
    {f_major,  "C6 _  _  _  A5 _ "},
    {g_over_f, "B5 _  _  _  _  . ", ".  .  G5 B5 D6 G6"},
}}, far_music_box};

/// The snow comes down thickly, a step lower in each bar.
constexpr Section flurry{music_box, {swaying, held_chord}, {{
    {f_major,  "A6 F6 C6 F6 A5 C6"},
    {e_minor,  "G6 E6 B5 E6 G5 B5"},
    {d_minor,  "F6 D6 A5 D6 F5 A5"},
    {c_major,  "E6 C6 G5 C6 E5 G5"},
    {g_over_f, "D6 B5 G5 B5 D5 G5"},
    {a_minor,  "C6 A5 E5 A5 C5 E5"},
    {f_major,  "F5 A5 C6 E6 F6 A6"},
    {g_over_f, "G6 _  D6 _  B5 G5"},
}}};
// clang-format on

constexpr std::array form{first_flakes, settling, skating, flurry, settling};

}  // namespace snow
}  // namespace

Score first_snow() {
    return {.beats_per_minute = 124, .beats_per_bar = 3, .echo_level = 0.2, .form = snow::form};
}

}  // namespace snake::synth::pieces
