#pragma once

#include "synth/track.hpp"

// The built-in sounds. All are in C major, so that an effect agrees with the music.

namespace snake::synth {

/// The loop that plays during a round.
Track music();

namespace effects {

Track turn();
Track eat();
Track crash();
Track victory();
Track gain();
Track poison();
Track bump();
Track menu_move();
Track menu_choose();

}  // namespace effects

}  // namespace snake::synth
