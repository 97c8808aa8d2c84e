#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bots/solver/distances.hpp"

namespace snake::bots {

/// How many steps a win still takes at the least, for the states that follow from `start`.
class StepsBound {
public:
    StepsBound(const State& start, std::size_t most_bytes);

    /// At least 1, as the state is not won yet. Nothing if it never can be.
    std::optional<int> operator()(const State& state);

    std::size_t bytes() const;

private:
    /// A cell where a food must be eaten. A set of them has a bit for each.
    struct Stop {
        Cell cell;
        unsigned after = 0;  ///< The stops with lower numbers.
    };

    void choose_stops(const State& start);

    int to_finish(const State& state);
    int to_last(const State& state);
    int to_fill(const State& state);
    int to_eat(const State& state, int foods);
    int to_an_exit(Cell from);
    /// The shortest walk past all of the stops that are `left`, and on to an exit.
    int round_trip(Cell from, unsigned left);

    Distances distances_;
    bool needs_all_food_;
    std::vector<Cell> exits_;
    std::vector<Stop> stops_;
    std::vector<int> trips_;  ///< By the set that is left and the stop just made; -1 until asked.
    std::vector<Cell> servings_;
};

}  // namespace snake::bots
