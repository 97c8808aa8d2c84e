#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/level/reading.hpp"

namespace snake::formats {

inline constexpr int first_level_format = 1;
inline constexpr int level_format_with_pieces = 2;

/// What to tell a file of the first format that has something of the second.
inline constexpr std::string_view second_format_advice = "needs 'snakelevel 2' on the first line";

/// What the lines above the map of a `.snakelevel` say.
struct LevelHeader {
    struct ListedWarp {
        Warp warp;
        LevelLine line;
    };

    struct ListedPiece {
        Placed placed;
        LevelLine line;
    };

    /// Takes the defaults that depend on the map, which has been read into `level`.
    void complete();

    Level level;
    std::map<std::string, LevelLine, std::less<>> lines_by_key;
    std::vector<ListedPiece> listed_pieces;
    std::map<Cell, ListedWarp> listed_warps;  ///< By entry.
};

/// `lines` are those between the first line and `map:`. Throws `LevelError`.
LevelHeader read_level_header(std::span<const LevelLine> lines, int version);

/// Its `key: value` lines, but for warps, pieces and defaults.
std::string write_level_header(const Level& level);

}  // namespace snake::formats
