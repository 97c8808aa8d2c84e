#pragma once

#include "synth/score.hpp"

// Each has its own keynote and mode, but all keep to the white keys, bar a borrowed chord, so that
// the effects agree with any of them.

namespace snake::synth::pieces {

Score garden_path();
Score sea_breeze();
Score fireflies();
Score market_day();
Score first_snow();
Score old_stones();

}  // namespace snake::synth::pieces
