#pragma once

#include <algorithm>
#include <span>

#include "bots/rival/forecast.hpp"

namespace snake::bots::rival {

/// A set of sources, a bit each.
using Marks = std::uint8_t;

struct FloodSource {
    CellIndex spot = 0;
    Marks marks = 0;
};

/// A cell that a flood has come to.
struct FloodedCell {
    CellIndex spot = 0;
    int step = 0;
    Marks marks = 0;  ///< All the sources that are here first.
};

/// A breadth-first search from several heads at once. It enters a cell only if that is clear by
/// the step in which it gets there.
class Flood {
public:
    /// The sources are where heads are after `step` steps; they can be entered again.
    void start(const OccupancyForecast& forecast, std::span<const FloodSource> sources, int step) {
        for (const CellIndex spot : reached_) {
            visits_[spot] = {};
        }
        visits_.resize(forecast.spots());
        reached_.clear();
        front_.assign(sources.begin(), sources.end());
        step_ = step;
    }

    /// Goes one step further, and returns whether it can go on. `arrive(FloodedCell)` says whether
    /// to pass through a cell; `held_up(Marks, int wait)` hears of each body in the way.
    template <typename Arrive, typename HeldUp>
    bool advance(const OccupancyForecast& forecast, Arrive arrive, HeldUp held_up) {
        const std::size_t first = reached_.size();
        const int step = ++step_;
        if (forecast.has_closures()) {
            spread<&OccupancyForecast::wait>(forecast, held_up);
        } else {
            spread<&OccupancyForecast::wait_without_closures>(forecast, held_up);
        }
        front_.clear();
        for (const CellIndex spot : std::span(reached_).subspan(first)) {
            const auto marks = static_cast<Marks>(visits_[spot].marks);
            if (arrive(FloodedCell{spot, step, marks})) {
                front_.push_back({spot, marks});
            }
        }
        return !front_.empty();
    }

    int step() const { return step_; }

    /// The step in which it came to the cell, or 0 if it has not.
    int step_at(CellIndex spot) const { return visits_[spot].step; }

    /// The measure of its work.
    int cells_reached() const { return static_cast<int>(reached_.size()); }

private:
    struct FloodVisit {
        int step = 0;
        int marks = 0;
    };

    template <auto WaitAt, typename HeldUp>
    void spread(const OccupancyForecast& forecast, HeldUp held_up) {
        const int step = step_;
        const std::span visits(visits_);
        for (const FloodSource from : front_) {
            for (const Direction way : directions) {
                const CellIndex spot = forecast.next(from.spot, way);
                FloodVisit& visit = visits[spot];
                if (visit.step == step) {
                    visit.marks |= from.marks;
                } else if (visit.step != 0) {
                    continue;
                } else if (const int wait = (forecast.*WaitAt)(spot, step); wait > 0) {
                    held_up(from.marks, wait);
                } else {
                    visit = {step, from.marks};
                    reached_.push_back(spot);
                }
            }
        }
    }

    std::vector<FloodVisit> visits_;
    std::vector<CellIndex> reached_;
    std::vector<FloodSource> front_;
    int step_ = 0;
};

/// The cells that one snake has to live in, as a flood finds them.
class LivingSpace {
public:
    void add(const CellForecast& place, int step) {
        ++cells_;
        depth_ += step != last_step_ ? 1 : 0;
        last_step_ = step;
        has_way_out_ = has_way_out_ || place.random_warp;
    }

    void note_door(int wait) { shortest_wait_ = std::min(shortest_wait_, wait); }

    int cells() const { return cells_; }
    int last_step() const { return last_step_; }

    /// Whether a snake can dawdle, in the cells off its straight way, until a body lets it out.
    bool has_way_out() const { return has_way_out_ || 2 * shortest_wait_ <= cells_ - depth_; }

private:
    int cells_ = 0;
    int depth_ = 0;
    int last_step_ = 0;
    int shortest_wait_ = never;
    bool has_way_out_ = false;
};

}  // namespace snake::bots::rival
