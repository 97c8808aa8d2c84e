#pragma once

#include <cstdint>

#include "snake/state.hpp"

// How long a round may take to play through, told from its first state and its length alone.

namespace snake::formats {

/// `work` is in units of about 10 ns. No more than `max_replay_steps`.
std::int64_t most_steps_within(std::int64_t work, const State& start);

}  // namespace snake::formats
