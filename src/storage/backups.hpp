#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <SQLiteCpp/Database.h>

// Copies of `snake.db` in the folder `backups`. `folder` is always the player's.

namespace snake::storage {

/// Newest first.
std::vector<std::filesystem::path> existing_backups(const std::filesystem::path& folder);

/// Fills `target` from `file`, brought up to date, and returns whether all of it is intact.
bool copy_if_intact(const std::filesystem::path& file, SQLite::Database& target);

/// Returns false, and leaves the backups as they are, if the database is damaged.
bool back_up(const std::filesystem::path& folder);

/// Puts the newest intact backup in the place of a missing or damaged database, with any later
/// rounds that can still be read, and keeps the damaged one aside. Returns what to tell the player,
/// unless there was no damage.
std::optional<std::string> recover(const std::filesystem::path& folder);

}  // namespace snake::storage
