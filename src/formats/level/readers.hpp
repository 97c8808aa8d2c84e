#pragma once

#include <span>

#include "formats/level/level.hpp"
#include "formats/level/lines.hpp"

// One reader a format. Each is given at least one line, and returns a playable level, perhaps
// without a name, or throws `LevelError`.

namespace snake::formats {

Level read_native_level(std::span<const LevelLine> lines);
Level read_nibbles_level(std::span<const LevelLine> lines);
Level read_nsnake_level(std::span<const LevelLine> lines);

}  // namespace snake::formats
