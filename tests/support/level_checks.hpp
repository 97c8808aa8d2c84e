#pragma once

#include <algorithm>

#include "formats/level/level.hpp"

namespace snake::formats {

/// A file keeps no order of walls and warps, so levels are compared in this one.
inline Level in_cell_order(Level level) {
    std::ranges::sort(level.setup.walls);
    std::ranges::sort(level.setup.warps, {}, &Warp::entry);
    return level;
}

inline bool survives_saving(const Level& level) {
    return in_cell_order(read_level(write_level(level), "saved.snakelevel")) ==
           in_cell_order(level);
}

}  // namespace snake::formats
