#pragma once

#include "synth/piece.hpp"

namespace snake::synth {

/// The loop that plays during a round, arranged from the score.
Piece music();

}  // namespace snake::synth
