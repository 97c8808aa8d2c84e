#include "bots/solver/solver.hpp"

#include <deque>
#include <optional>
#include <queue>
#include <tuple>

#include "bots/solver/packing.hpp"
#include "bots/solver/position_table.hpp"
#include "bots/solver/steps_bound.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"

namespace snake::bots {
namespace {

/// A*: it always goes on from the position through which a win could be shortest.
class WinSearch {
public:
    WinSearch(const State& start, std::size_t most_bytes)
        : packing_(start), bound_(start, most_bytes / 4), here_(start), next_(start) {
        meet(PositionTable::none, 0, {});
    }

    bool is_exhausted() const { return leads_.empty(); }
    std::size_t positions() const { return table_.size(); }

    std::size_t peak_bytes() const {
        return table_.peak_bytes() + bound_.bytes() + leads_.size() * (sizeof(Lead) + 1);
    }

    /// Tries each move from the best position. No position has a bound below 1, so the first win
    /// that turns up is a shortest one.
    std::optional<std::vector<Direction>> advance() {
        const Lead lead = leads_.top();
        leads_.pop();
        if (lead.steps > table_[lead.position].steps) {
            return std::nullopt;  // A shorter way there has been found since.
        }
        packing_.unpack(table_[lead.position].bytes, here_);
        for (const Direction way : directions) {
            if (!is_worth_a_step(way)) {
                continue;
            }
            next_ = here_;
            take_step(next_, {{way}});
            if (next_.phase == Phase::won) {
                std::vector<Direction> moves = table_.moves_to(lead.position);
                moves.push_back(way);
                return moves;
            }
            if (next_.phase == Phase::playing) {
                meet(lead.position, lead.steps + 1, way);
            }
        }
        return std::nullopt;
    }

private:
    struct Lead {
        int least_in_all = 0;
        int steps = 0;
        PositionTable::Index position = 0;

        /// Whether it comes later. Of two that promise the same, the one further on comes first.
        bool operator<(const Lead& other) const {
            return std::tie(other.least_in_all, steps, other.position) <
                   std::tie(least_in_all, other.steps, position);
        }
    };

    /// Only a mode lets a snake outlive a crash.
    bool is_worth_a_step(Direction way) const {
        return next_heading(here_, 0, way) == way &&
               (here_.rules.modes.any() ||
                destination(here_, here_.snakes.front(), way).passage != Passage::blocked);
    }

    /// Notes that `next_` can be reached in so many steps.
    void meet(PositionTable::Index parent, int steps, Direction way) {
        const PositionTable::Index position = table_.find_or_add(packing_.pack(next_));
        PositionTable::Entry& entry = table_[position];
        if (steps < entry.steps) {
            entry = {entry.bytes, parent, steps, way};
            if (const auto to_go = bound_(next_)) {
                leads_.push({steps + *to_go, steps, position});
            }
        }
    }

    Packing packing_;
    StepsBound bound_;
    PositionTable table_;
    std::priority_queue<Lead, std::deque<Lead>> leads_;
    State here_;
    State next_;
};

}  // namespace

Solution solve(const State& state, SolverLimits limits, const formats::Progress& progress) {
    using enum Solution::Verdict;
    using Clock = std::chrono::steady_clock;
    constexpr unsigned advances_between_looks = 16;

    if (state.snakes.size() != 1) {
        throw SetupError("the solver cannot foresee a rival's moves");
    }
    if (has_ended(state.phase)) {
        return {state.phase == Phase::won ? solved : impossible};
    }
    const Clock::time_point began = Clock::now();
    const auto must_stop = [&] {
        const auto spent =
            std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - began);
        if (progress) {
            progress(0);
        }
        return spent >= limits.time;
    };
    State start = state;
    start.phase = Phase::playing;
    WinSearch search(start, limits.bytes);
    for (unsigned advances = 0; !search.is_exhausted(); ++advances) {
        if (search.peak_bytes() > limits.bytes) {
            return {out_of_memory, {}, search.positions()};
        }
        if (advances % advances_between_looks == 0 && must_stop()) {
            return {out_of_time, {}, search.positions()};
        }
        if (auto moves = search.advance()) {
            return {solved, std::move(*moves), search.positions()};
        }
    }
    return {impossible, {}, search.positions()};
}

}  // namespace snake::bots
