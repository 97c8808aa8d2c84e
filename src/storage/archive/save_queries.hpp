#pragma once

#include <optional>

#include "storage/archive/records.hpp"
#include "storage/archive/sqlite.hpp"

namespace snake::storage::queries {

/// Makes it the newest save. A current one sets aside any other that was current.
void put_save(sql::Connection& database, const Save& save, const SavedRound& round);

void set_aside_current(sql::Connection& database);
void delete_save(sql::Connection& database, SaveId id);
void delete_unless_named(sql::Connection& database, SaveId id);

std::vector<Save> saves(sql::Connection& database);
std::optional<SavedRound> saved_round(sql::Connection& database, SaveId id);
std::optional<std::pair<SaveId, SavedRound>> current_round(sql::Connection& database);

}  // namespace snake::storage::queries
