#pragma once

#include <string_view>

#include "storage/archive/sqlite.hpp"

namespace snake::storage {

inline constexpr std::string_view database_name = "snake.db";

class FromNewerVersion : public sql::Error {
public:
    FromNewerVersion() : Error("it is from a newer version of the game, and is left untouched") {}
};

/// Zero for an empty database. Throws `FromNewerVersion`.
int schema_version(sql::Connection& database);

/// Whether every table and index of the database's version is there, unchanged.
bool has_whole_schema(sql::Connection& database);

int latest_schema_version();

/// Brings an empty or older database up to date, wholly or not at all. Throws `FromNewerVersion`.
void migrate(sql::Connection& database);

}  // namespace snake::storage
