#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/level/level.hpp"

namespace snake::editor {

/// All of a level that is not on its board.
struct LevelSettings {
    std::string name;
    std::string author;
    std::optional<Scenery> scenery;
    Rules rules;
    std::vector<formats::BotKind> rivals;
    std::optional<formats::Par> par;
    std::optional<std::uint64_t> seed;  ///< Without one, each round has its own.

    bool operator==(const LevelSettings&) const = default;
};

/// With what the goal needs, and without what only another goal has a use for, which a level file
/// may not hold.
LevelSettings suited_to_goal(LevelSettings settings);

}  // namespace snake::editor
