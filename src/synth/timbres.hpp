#pragma once

#include "synth/track.hpp"

// The timbres that the effects and the pieces share.
// Each is: attack, release, partials as {ratio, level, decay}, and noise as {level, decay, grain}.

namespace snake::synth::timbres {

inline constexpr Timbre marimba{
    0.004, 0.25, {{{1, 1, 0.45}, {2, 0.12, 0.25}, {4, 0.22, 0.07}, {9.2, 0.03, 0.02}}}};
inline constexpr Timbre bell{
    0.003, 0.5, {{{1, 1, 0.5}, {2, 0.3, 0.3}, {3, 0.12, 0.18}, {5.04, 0.04, 0.08}}}};
inline constexpr Timbre harp{
    0.006, 0.2, {{{1, 1, 0.3}, {2, 0.35, 0.16}, {3, 0.14, 0.1}, {4, 0.05, 0.06}}}};

/// A partial just off the first beats against it, which gives a held note life.
inline constexpr Timbre flute{
    0.06, 0.18, {{{1, 0.9, 2.5}, {1.006, 0.12, 2.5}, {2, 0.18, 1.5}, {3, 0.07, 0.8}}}};
inline constexpr Timbre pad{
    0.4, 0.5, {{{1, 0.7, 5}, {1.004, 0.3, 5}, {1.998, 0.2, 3}, {3.003, 0.06, 2}}}};

/// Its overtones carry it on speakers too small for the note itself.
inline constexpr Timbre bass{
    0.012, 0.08, {{{1, 1, 0.8}, {2, 0.5, 0.45}, {3, 0.2, 0.25}, {4, 0.08, 0.12}}}};

inline constexpr Timbre drop{0.003, 0.03, {{{1, 1, 0.018}, {2, 0.2, 0.01}}}};
inline constexpr Timbre pluck{0.003, 0.12, {{{1, 1, 0.07}, {2, 0.3, 0.04}, {3, 0.1, 0.025}}}};
inline constexpr Timbre kick{0.005, 0.05, {{{1, 1, 0.06}, {1.6, 0.5, 0.03}, {2.7, 0.2, 0.012}}}};
inline constexpr Timbre brush{0.004, 0.05, {{{1, 0.4, 0.02}}}, {1, 0.045, 9}};
inline constexpr Timbre shaker{0.012, 0.02, {}, {1, 0.03, 4}};
inline constexpr Timbre thud{
    0.004, 0.25, {{{1, 1, 0.1}, {1.5, 0.6, 0.07}, {2.3, 0.45, 0.05}}}, {1, 0.07, 28}};
inline constexpr Timbre knock{
    0.002, 0.04, {{{1, 1, 0.022}, {2.4, 0.45, 0.012}, {4.1, 0.15, 0.006}}}, {0.4, 0.008, 14}};
inline constexpr Timbre latch{0.002, 0.03, {{{1, 1, 0.014}, {2.76, 0.4, 0.01}}}, {0.6, 0.012, 9}};
inline constexpr Timbre scrape{0.02, 0.05, {{{1, 0.5, 0.12}, {1.07, 0.4, 0.12}}}, {1, 0.15, 44}};
inline constexpr Timbre gravel{0.003, 0.07, {{{1, 0.5, 0.025}, {1.7, 0.3, 0.02}}}, {1, 0.04, 20}};
inline constexpr Timbre hiss{0.015, 0.12, {}, {1, 0.4, 7}};
inline constexpr Timbre gust{0.06, 0.11, {{{1, 0.2, 0.15}}}, {1, 0.2, 17}};
inline constexpr Timbre boom{
    0.004, 0.45, {{{1, 0.8, 0.2}, {1.41, 0.5, 0.12}, {2.2, 0.35, 0.08}}}, {1.3, 0.2, 70}};

}  // namespace snake::synth::timbres
