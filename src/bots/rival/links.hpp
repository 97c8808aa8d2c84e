#pragma once

#include <array>
#include <vector>

#include "snake/grid.hpp"

namespace snake::bots::rival {

/// A cell's place in reading order. The one after the last stands for all beyond the edges.
using CellIndex = int;

/// Where a step from each cell leads: through edges and warps, and as the signs of the moment say.
/// A step that is barred leads beyond the edges.
class Links {
public:
    explicit Links(const Grid& grid = {});

    CellIndex next(CellIndex from, Direction way) const { return links_[from][slot(way)]; }

    /// A head that comes to `spot` going that way is on `to` instead.
    void divert(CellIndex spot, Direction way, CellIndex to);

    /// Also for a head that is diverted there.
    void bar_entry(CellIndex spot, Direction way);
    void bar_exit(CellIndex spot, Direction way);

    /// Puts the signs above into effect. It costs nothing if there are none, as does `clear_signs`.
    void follow_signs();
    void clear_signs();

private:
    template <typename Value>
    using ByWay = std::array<Value, directions.size()>;

    struct Sign {
        ByWay<CellIndex> sends_to{};
        ByWay<bool> no_entry{};
        ByWay<bool> no_exit{};
    };

    static std::size_t slot(Direction way) { return static_cast<std::size_t>(way); }
    Sign& sign_at(CellIndex spot);

    std::vector<ByWay<CellIndex>> links_;
    std::vector<ByWay<CellIndex>> plain_links_;  ///< Kept only while there are signs.
    std::vector<Sign> signs_;                    ///< One for each cell, or none at all.
};

}  // namespace snake::bots::rival
