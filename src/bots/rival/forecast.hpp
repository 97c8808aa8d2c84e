#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "snake/state.hpp"

namespace snake::bots::rival {

/// A cell's place in reading order. The one after the last stands for all beyond the edges.
using CellIndex = int;

inline constexpr int never = std::numeric_limits<int>::max() / 2;
inline constexpr std::uint8_t nobody = max_seats;

/// What a cell holds for a head that comes to it. Steps count from now: the next is step 1.
struct CellForecast {
    int opens = 0;          ///< The first step in which it is clear, if no snake grows.
    int shuts = never;      ///< The last step before the closing walls take it.
    CellIndex landing = 0;  ///< Itself, or the other end of a portal.
    std::uint8_t owner = nobody;
    std::uint8_t worth = 0;  ///< What eating here is worth, in about points.
    bool food = false;
    bool harmful = false;
    bool random_warp = false;  ///< A warp with a random exit.
};

/// The board over the coming steps, as tails move on and walls close in.
class OccupancyForecast {
public:
    /// Forgets every earlier state.
    void update(const State& state, int seat);

    /// Puts a body on the forecast as it lies after `step` steps.
    void lay(const Snake& snake, int seat, int step);

    /// Keeps a snake's tail where it is for more steps, or for fewer.
    void delay(int seat, int steps) { delays_[seat] += steps; }

    int spots() const { return static_cast<int>(cells_.size()); }
    CellIndex spot(Cell cell) const { return layout_.index(cell); }
    int ring(CellIndex spot) const { return rings_[spot]; }
    int prizes() const { return prizes_; }
    int top_worth() const { return top_worth_; }

    const CellForecast& operator[](CellIndex spot) const { return cells_[spot]; }
    CellForecast& operator[](CellIndex spot) { return cells_[spot]; }

    /// Through edges, warps and portals.
    CellIndex next(CellIndex from, Direction way) const {
        return cells_[links_[from][static_cast<std::size_t>(way)]].landing;
    }

    /// How long a head must put off entering in this step: 0 if it may, `never` at a wall.
    int wait(CellIndex spot, int step) const {
        const CellForecast& place = cells_[spot];
        return step > place.shuts ? never : std::max(place.opens + delays_[place.owner] - step, 0);
    }

private:
    void link(const Grid& grid);
    void mark_terrain(const State& state, const Snake& snake);
    void mark_prizes(const State& state, const Snake& snake);
    bool may_keep_its_tail(const Snake& snake) const;

    Grid layout_;  ///< What the links and rings were worked out for.
    std::vector<std::array<CellIndex, directions.size()>> links_;
    std::vector<int> rings_;
    std::vector<CellForecast> cells_;
    std::array<int, max_seats + 1> delays_{};
    int prizes_ = 0;
    int top_worth_ = 0;
};

}  // namespace snake::bots::rival
