#pragma once

#include "synth/piece.hpp"

namespace snake::synth::effects {

Piece turn();
Piece eat();
Piece crash();
Piece victory();
Piece gain();
Piece poison();
Piece bump();
Piece menu_move();
Piece menu_choose();

}  // namespace snake::synth::effects
