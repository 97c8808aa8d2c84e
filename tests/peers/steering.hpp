#pragma once

#include "desktop/desktop.hpp"

namespace snake::peers {

/// The 95th percentile, in ms, from an arrow press to the snake looking that way.
double steering_latency(desktop::Desktop& desktop);

}  // namespace snake::peers
