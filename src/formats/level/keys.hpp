#pragma once

#include <string>

#include "formats/level/level.hpp"
#include "formats/level/lines.hpp"

// The `key: value` lines above the map of a `.snakelevel`.

namespace snake::formats {

/// Throws `InputError`, naming the cause.
void read_level_key(const LevelEntry& entry, Level& level);

/// Reads `x,y > x,y`. Throws `InputError`, naming the cause.
Warp read_listed_warp(std::string_view value);

/// Leaves out what is as in `classic`.
std::string write_level_keys(const Level& level);

}  // namespace snake::formats
