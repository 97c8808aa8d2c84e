#pragma once

#include "snake/state.hpp"

namespace snake {

/// The step of speed levels 1 to 5.
inline constexpr std::array speed_level_ms{300, 180, 135, 100, 75};

/// The level, 1 to 5, whose step is exactly this long.
std::optional<int> speed_level(int step_ms);

/// The next step's length without boost or modes, rising speed included.
int step_ms(const State& state);

}  // namespace snake
