#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "storage/archive/sqlite.hpp"

// Copies of `snake.db` in the folder `backups`. `folder` is always the player's.

namespace snake::storage {

/// Newest first.
std::vector<std::filesystem::path> existing_backups(const std::filesystem::path& folder);

/// Fills `target` from `file`, brought up to date, and returns whether all of it is sound.
bool copy_if_sound(const std::filesystem::path& file, sql::Connection& target);

/// Returns false, and leaves the backups as they are, if the database is damaged.
bool back_up(const std::filesystem::path& folder);

/// Puts the newest sound backup in the place of a missing or damaged database, with any later
/// rounds that can still be read, and keeps the damaged one aside. Returns what to tell the player,
/// unless there was no damage.
std::optional<std::string> recover(const std::filesystem::path& folder);

}  // namespace snake::storage
