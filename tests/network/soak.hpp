#pragma once

// The two halves of the soak. Each prints its figures, and throws if one falls short.

namespace snake::network {

/// How many turns are made on their cell, and how many bytes that takes, in rough weather.
void measure_feel();

/// That servers and their clients log the same bytes over a great many steps, in rough weather.
void compare_logs();

}  // namespace snake::network
