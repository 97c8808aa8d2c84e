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

}  // namespace snake::synth::timbres
