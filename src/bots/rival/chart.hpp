#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "snake/state.hpp"

namespace snake::bots::rival {

/// A cell's place in reading order. The spot after the last stands for all beyond the edges.
using Spot = int;

inline constexpr int never = std::numeric_limits<int>::max() / 2;
inline constexpr std::uint8_t nobody = max_seats;

/// What a cell holds for a head that comes to it. Steps count from now: the next is step 1.
struct Ground {
    int opens = 0;      ///< The first step in which it is clear, if no snake grows.
    int shuts = never;  ///< The last step before the closing walls take it.
    Spot landing = 0;   ///< Itself, or the other end of a portal.
    std::uint8_t owner = nobody;
    std::uint8_t worth = 0;  ///< What eating here is worth, in about points.
    bool food = false;
    bool poison = false;
    bool gamble = false;  ///< A warp with a random exit.
};

/// The board over the coming steps, as tails move on and walls close in.
class Chart {
public:
    /// Forgets every earlier state.
    void survey(const State& state, int seat);

    /// Puts a body on the chart as it lies after `step` steps.
    void lay(const Snake& snake, int seat, int step);

    /// Keeps a snake's tail where it is for more steps, or for fewer.
    void delay(int seat, int steps) { delays_[seat] += steps; }

    int spots() const { return static_cast<int>(ground_.size()); }
    Spot spot(Cell cell) const { return layout_.index(cell); }
    int ring(Spot spot) const { return rings_[spot]; }
    int prizes() const { return prizes_; }
    int top_worth() const { return top_worth_; }

    const Ground& operator[](Spot spot) const { return ground_[spot]; }
    Ground& operator[](Spot spot) { return ground_[spot]; }

    /// Through edges, warps and portals.
    Spot next(Spot from, Direction way) const {
        return ground_[links_[from][static_cast<std::size_t>(way)]].landing;
    }

    /// How long a head must put off entering in this step: 0 if it may, `never` at a wall.
    int wait(Spot spot, int step) const {
        const Ground& ground = ground_[spot];
        return step > ground.shuts ? never
                                   : std::max(ground.opens + delays_[ground.owner] - step, 0);
    }

private:
    void link(const Grid& grid);
    void mark_terrain(const State& state);
    void mark_prizes(const State& state);
    bool may_keep_its_tail(const Snake& snake) const;

    Grid layout_;  ///< What the links and rings were worked out for.
    std::vector<std::array<Spot, directions.size()>> links_;
    std::vector<int> rings_;
    std::vector<Ground> ground_;
    std::array<int, max_seats + 1> delays_{};
    int prizes_ = 0;
    int top_worth_ = 0;
};

}  // namespace snake::bots::rival
