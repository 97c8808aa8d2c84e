#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/player.hpp"
#include "snake/rules.hpp"

namespace snake::formats {

inline constexpr std::string_view level_extension = ".snakelevel";
inline constexpr std::size_t max_level_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_level_name = 40;

/// The most steps in which a win earns two stars, and three. Any win earns one.
struct Par {
    std::int64_t two_stars = 0;
    std::int64_t three_stars = 0;

    int stars_for(std::int64_t steps) const {
        return 1 + static_cast<int>(steps <= two_stars) + static_cast<int>(steps <= three_stars);
    }

    bool operator==(const Par&) const = default;
};

struct Level {
    Setup setup;              ///< For the player and any rivals. The defaults are `classic`.
    bool fixed_seed = false;  ///< Whether every round has the setup's seed.
    std::optional<Par> par;

    /// For the player: what in its file may not have been read as it was meant. Each has the file
    /// and line. They are no part of the level's value.
    std::vector<std::string> warnings;

    std::string author;

    bool operator==(const Level& other) const {
        return setup == other.setup && fixed_seed == other.fixed_seed && par == other.par &&
               author == other.author;
    }
};

/// The computer snakes that a level seats beside the player.
std::vector<BotKind> rivals_of(const Setup& setup);
void seat_rivals(Setup& setup, std::span<const BotKind> rivals);

/// Whether the name ends in `.snakelevel`, `.gnl` or `.nsnake`, in any letter case.
bool is_level_file(std::string_view file_name);

/// Likewise for `.snakelevel` alone, the one format that the game writes.
bool is_native_level_file(std::string_view file_name);

/// Reads the format that the name's ending tells. What it returns can be played, and has a name.
/// Throws `InputError`, naming the file, the line and the cause.
Level read_level(std::string_view bytes, std::string_view file_name);

/// A `.snakelevel` that reads back as the same level, but for the order of what is on its map. It
/// is in the oldest format that holds it. Throws `InputError` if something is off the board or two
/// things share a cell.
std::string write_level(const Level& level);

}  // namespace snake::formats
