#pragma once

#include <string_view>

#include "synth/track.hpp"

// The built-in sounds. The effects are in C major, whose notes all the music shares.

namespace snake::synth {

/// A loop to play during a round, by the place that it pictures. Throws `std::logic_error` for any
/// other name.
Track music(std::string_view name);

/// By the name that a skin's file for it would have. Throws `std::logic_error` for any other.
Track effect(std::string_view name);

}  // namespace snake::synth
