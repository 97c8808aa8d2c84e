#pragma once

#include <map>
#include <span>
#include <string>

#include "formats/level/reading.hpp"

namespace snake::formats {

/// What the lines above the map of a `.snakelevel` say.
struct LevelHeader {
    struct ListedWarp {
        Warp warp;
        LevelLine line;
    };

    Level level;
    std::map<Cell, ListedWarp> listed_warps;  ///< By entry.
};

/// `lines` are those between the first line and `map:`. Throws `LevelError`.
LevelHeader read_level_header(std::span<const LevelLine> lines);

/// Its `key: value` lines, but for warps and what is as in `classic`.
std::string write_level_header(const Level& level);

}  // namespace snake::formats
