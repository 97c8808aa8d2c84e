#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "formats/progress.hpp"
#include "snake/state.hpp"

namespace snake::bots {

struct SolverLimits {
    std::chrono::milliseconds time{10'000};
    std::size_t bytes = std::size_t{256} << 20U;
};

struct Solution {
    enum class Verdict : std::uint8_t {
        solved,
        impossible,
        out_of_time,
        out_of_memory,
    };

    Verdict verdict = Verdict::impossible;
    std::vector<Direction> moves;  ///< One for each step.
    std::size_t positions = 0;     ///< How many it looked at.
};

/// The fewest steps that win from `state`, which has one snake, or else it throws `SetupError`.
/// It cannot tell how far it is, so `progress` is told 0 now and then.
Solution solve(const State& state, SolverLimits limits = {},
               const formats::Progress& progress = {});

}  // namespace snake::bots
