#pragma once

#include <string_view>

#include "synth/track.hpp"

// The built-in sounds. All are in C major, so that an effect agrees with the music.

namespace snake::synth {

/// The loop that plays during a round.
Track music();

/// By the name that a skin's file for it would have. Throws `std::logic_error` for any other.
Track effect(std::string_view name);

}  // namespace snake::synth
