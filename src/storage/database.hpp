#pragma once

#include <exception>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include <SQLiteCpp/Database.h>

// Opening, copying and migrating the game's databases. All of it throws `SQLite::Exception`.

namespace snake::storage {

inline constexpr std::string_view database_name = "snake.db";

/// `flags` are SQLite's. The connection waits for another's lock, up to a limit.
SQLite::Database open_database(const std::filesystem::path& file, int flags);
SQLite::Database memory_database();

/// Replaces all content of `target` with that of `source` at one moment.
void copy_database(SQLite::Database& source, SQLite::Database& target);

/// Whether the cause is a file's content, and not the disk or a lock.
bool is_damage(const SQLite::Exception& error);

/// Runs `action`, and returns whether it failed on damage. Any other fault is thrown on.
bool meets_damage(const std::function<void()>& action);

/// An error that `meets_damage` catches.
SQLite::Exception damage(const char* cause);

/// `what()`, but with SQLite's errors in words for the player.
std::string message_of(const std::exception& error);

/// Zero for an empty database. Throws for one from a newer version of the game.
int schema_version(SQLite::Database& database);
int latest_schema_version();

/// Whether it has its version's whole schema, and passes SQLite's integrity check.
bool is_intact(SQLite::Database& database);

/// Brings an empty or older database up to date, wholly or not at all.
void migrate(SQLite::Database& database);

}  // namespace snake::storage
