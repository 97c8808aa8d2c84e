#pragma once

#include <cstddef>
#include <unordered_map>
#include <utility>
#include <vector>

#include "snake/state.hpp"

namespace snake::bots {

/// The fewest steps between cells, were there only what stays for good in a round with no mode:
/// walls, edges, warps, bridges and arrows. No snake can do with fewer.
class Distances {
public:
    /// More than any walk takes. A few of them can be added up without overflow.
    static constexpr int never = 1 << 24;

    /// Once its tables have taken `most_bytes`, it answers 0 for any new `to`.
    Distances(const State& start, std::size_t most_bytes);

    int steps(Cell from, Cell to);

    std::size_t bytes() const;

private:
    std::vector<int> steps_to(int target) const;

    Grid grid_;
    std::size_t most_bytes_;
    std::vector<std::pair<int, int>> moves_;  ///< To a cell and from one, sorted.
    std::vector<int> by_random_warps_;        ///< From these a step may lead anywhere.
    std::unordered_map<int, std::vector<int>> tables_;
};

}  // namespace snake::bots
