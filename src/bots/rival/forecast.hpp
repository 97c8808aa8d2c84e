#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "bots/rival/links.hpp"
#include "snake/state.hpp"

namespace snake::bots::rival {

inline constexpr int never = std::numeric_limits<int>::max() / 2;
inline constexpr std::uint8_t nobody = max_seats;

/// The first step in which a head may be back where it is now, since it cannot reverse.
inline constexpr int after_a_reversal = 3;

/// What a cell holds for a head that comes to it. Steps count from now: the next is step 1.
struct CellForecast {
    int opens = 0;          ///< The first step in which it is clear, if no snake grows.
    int shuts = never;      ///< The last step before the closing walls take it.
    CellIndex landing = 0;  ///< Itself, or the other end of a portal.
    std::uint8_t owner = nobody;
    std::uint8_t worth = 0;   ///< What coming here is worth, in about points.
    std::uint8_t growth = 0;  ///< In segments.
    bool food = false;
    bool harmful = false;
    bool random_warp = false;  ///< A warp with a random exit.
    bool kept_clear = false;   ///< A route to a prize had better leave it free.
    bool has_closure = false;
};

/// Some steps in which a mode keeps heads out of a cell.
struct Closure {
    int from = 0;
    int until = never;            ///< The first step in which the cell is open again.
    std::uint8_t owner = nobody;  ///< It ends later if this snake grows.
    bool is_a_blast = false;      ///< A head cannot wait close by for it to end.
};

/// The board over the coming steps, as tails move on and walls close in. With mirror, a cell also
/// holds whatever the twin would meet on its image.
class OccupancyForecast {
public:
    /// Forgets every earlier state. Of pieces and echoes it knows only what it is told afterwards.
    void update(const State& state, int seat);

    /// Puts the solid parts of a body on the forecast as it lies after `step` steps.
    void lay(const Snake& snake, int seat, int step);
    void lift(const Snake& snake, int seat);

    /// Keeps a snake's tail where it is for more steps, or for fewer.
    void delay(int seat, int steps) { delays_[seat] += steps; }

    /// Makes a wall of the cell.
    void shut(Cell cell);

    /// Two closures of one cell become one that spans both.
    void close(Cell cell, Closure closure);
    void offer(Cell cell, int worth, int growth = 0);
    void bar_entry(Cell cell, Direction way);
    Links& links() { return links_; }

    int spots() const { return static_cast<int>(cells_.size()); }
    CellIndex spot(Cell cell) const { return layout_.index(cell); }
    int ring(CellIndex spot) const { return rings_[spot]; }
    int prizes() const { return prizes_; }
    int top_worth() const { return top_worth_; }

    /// Where the twin is when a head is on `spot`; without mirror, there too.
    CellIndex image(CellIndex spot) const {
        return spot < mirrored_cells_ ? mirrored_cells_ - 1 - spot : spot;
    }

    /// Whether heads that came to these two in one step would crash, or their twins.
    bool meet(CellIndex one, CellIndex other) const { return one == other || one == image(other); }

    const CellForecast& operator[](CellIndex spot) const { return cells_[spot]; }
    CellForecast& operator[](CellIndex spot) { return cells_[spot]; }

    /// Through the links, and portals.
    CellIndex next(CellIndex from, Direction way) const {
        return cells_[links_.next(from, way)].landing;
    }

    /// How long a head must put off entering in this step: 0 if it may, `never` at a wall.
    int wait(CellIndex spot, int step) const {
        const int plain = wait_without_closures(spot, step);
        return cells_[spot].has_closure ? std::max(plain, wait_for_closure(spot, step)) : plain;
    }

    /// The same unless it `has_closures`, and quicker.
    int wait_without_closures(CellIndex spot, int step) const {
        const CellForecast& place = cells_[spot];
        return step > place.shuts ? never : std::max(place.opens + delays_[place.owner] - step, 0);
    }

    bool has_closures() const { return !closures_.empty(); }

private:
    void link(const Grid& grid);
    void mark_terrain(const State& state);
    void mark_prizes(const State& state);
    bool may_keep_its_tail(const Snake& snake) const;
    int wait_for_closure(CellIndex spot, int step) const;

    /// Calls `visit` with the cell's index, and with mirror its image's.
    template <typename Visit>
    void for_both_twins(Cell cell, Visit visit) {
        visit(spot(cell));
        if (mirrored_cells_ > 0) {
            visit(image(spot(cell)));
        }
    }

    Grid layout_;  ///< What the links and rings were worked out for.
    Links links_;
    std::vector<int> rings_;
    std::vector<CellForecast> cells_;
    std::vector<Closure> closures_;  ///< By cell, or none. Each counts if its cell `has_closure`.
    std::array<int, max_seats + 1> delays_{};
    Modes modes_;
    int mirrored_cells_ = 0;  ///< All of the board, or none.
    int prizes_ = 0;
    int top_worth_ = 0;
};

/// Puts a head on a cell of the forecast for as long as it lives, and lets it eat what is there.
class TrialHead {
public:
    /// Were it not to grow, the snake would leave the cell in the step `leaves`.
    TrialHead(OccupancyForecast& forecast, int seat, CellIndex spot, int leaves)
        : forecast_(forecast),
          seat_(seat),
          spot_(spot),
          before_(forecast[spot]),
          image_before_(forecast[forecast.image(spot)]) {
        for (const CellIndex taken : {spot, forecast.image(spot)}) {
            CellForecast& place = forecast[taken];
            place.opens = leaves + growth();
            place.owner = nobody;
            place.growth = 0;
        }
        forecast.delay(seat, growth());
    }

    ~TrialHead() {
        forecast_.delay(seat_, -growth());
        forecast_[spot_] = before_;
        forecast_[forecast_.image(spot_)] = image_before_;
    }

    TrialHead(const TrialHead&) = delete;
    TrialHead& operator=(const TrialHead&) = delete;

private:
    int growth() const { return before_.growth; }

    OccupancyForecast& forecast_;
    int seat_;
    CellIndex spot_;
    CellForecast before_;
    CellForecast image_before_;
};

}  // namespace snake::bots::rival
