#pragma once

#include <vector>

#include "snake/state.hpp"

namespace snake::bots::pilot {

/// The autopilot's memory in fog.
class Lookout {
public:
    struct Report {
        /// What is lit, and food where it was last seen. If that is nowhere, food is imagined on
        /// the cell that has been dark for longest.
        State state;
        bool has_news = false;  ///< Some food has been found, or a place to search chosen.
    };

    /// Forgets everything unless the state is one step on from the last.
    Report look(const State& state, int seat);

private:
    void note_light(const State& state);
    bool recall_food(State& seen);
    bool choose_search(State& seen, Cell head);

    BoardSize size_;
    std::int64_t next_step_ = 0;
    std::vector<std::int64_t> dark_since_;
    std::vector<Cell> food_;
    std::optional<Cell> search_;
};

}  // namespace snake::bots::pilot
