#pragma once

#include <span>
#include <vector>

#include "synth/track.hpp"

// Raises a sound by steps of the major scale.

namespace snake::synth {

/// Moves each note that many white keys up, so that the track stays in C major.
Track raised(Track track, int steps);

/// Plays a recording faster, by the interval from the scale's first note to that step.
std::vector<AudioFrame> raised(std::span<const AudioFrame> recording, int steps);

}  // namespace snake::synth
