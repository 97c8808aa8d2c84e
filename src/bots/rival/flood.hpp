#pragma once

#include <span>

#include "bots/rival/chart.hpp"

namespace snake::bots::rival {

/// A set of sources, a bit each.
using Marks = std::uint8_t;

struct Source {
    Spot spot = 0;
    Marks marks = 0;
};

/// A cell that a flood has come to.
struct Arrival {
    Spot spot = 0;
    int step = 0;
    Marks marks = 0;  ///< All the sources that are here first.
};

/// A breadth-first search from several heads at once. It enters a cell only if that is clear by
/// the step in which it gets there.
class Flood {
public:
    /// The sources are where heads are after `step` steps; they can be entered again.
    void start(const Chart& chart, std::span<const Source> sources, int step) {
        for (const Spot spot : reached_) {
            visits_[spot] = {};
        }
        visits_.resize(chart.spots());
        reached_.clear();
        front_.assign(sources.begin(), sources.end());
        step_ = step;
    }

    /// Goes one step further, and returns whether it can go on. `arrive(Arrival)` says whether to
    /// pass through a cell; `held_up(Marks, int wait)` hears of each body in the way.
    template <typename Arrive, typename HeldUp>
    bool advance(const Chart& chart, Arrive arrive, HeldUp held_up) {
        const std::size_t first = reached_.size();
        const int step = ++step_;
        for (const Source from : front_) {
            for (const Direction way : directions) {
                const Spot spot = chart.next(from.spot, way);
                Visit& visit = visits_[spot];
                if (visit.step == step) {
                    visit.marks |= from.marks;
                } else if (visit.step != 0) {
                    continue;
                } else if (const int wait = chart.wait(spot, step); wait > 0) {
                    held_up(from.marks, wait);
                } else {
                    visit = {step, from.marks};
                    reached_.push_back(spot);
                }
            }
        }
        front_.clear();
        for (const Spot spot : std::span(reached_).subspan(first)) {
            const auto marks = static_cast<Marks>(visits_[spot].marks);
            if (arrive(Arrival{spot, step, marks})) {
                front_.push_back({spot, marks});
            }
        }
        return !front_.empty();
    }

    int step() const { return step_; }

    /// The measure of its work.
    int cells_reached() const { return static_cast<int>(reached_.size()); }

private:
    struct Visit {
        int step = 0;
        int marks = 0;
    };

    std::vector<Visit> visits_;
    std::vector<Spot> reached_;
    std::vector<Source> front_;
    int step_ = 0;
};

}  // namespace snake::bots::rival
