#pragma once

#include "career/medal.hpp"
#include "formats/progress.hpp"
#include "levels/challenges.hpp"

namespace snake::career {

/// In points, from the computer snakes' play of that day's round. Too slow for the frame thread.
MedalLimits daily_limits(levels::Day day, const formats::Progress& progress = {});

}  // namespace snake::career
