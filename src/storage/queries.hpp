#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <SQLiteCpp/Database.h>

#include "storage/records.hpp"

/// The SQL for scores and saves. The caller supplies the transaction.
namespace snake::storage::queries {

/// `replay` is the text of a replay file.
void add_score(SQLite::Database& database, const Summary& summary, const std::string& replay);
void mark_rewound(SQLite::Database& database, std::uint64_t seed);

std::optional<int> best_score(SQLite::Database& database, const Category& category);
std::optional<Standing> standing(SQLite::Database& database, const Summary& summary);
std::vector<Category> categories(SQLite::Database& database);
ScoreBoard score_board(SQLite::Database& database, const Category& category);
std::vector<ChallengeResult> challenges(SQLite::Database& database);
MatchTally matches(SQLite::Database& database);
Totals totals(SQLite::Database& database);

std::optional<Score> score(SQLite::Database& database, ScoreId id);
std::optional<std::string> replay_text(SQLite::Database& database, ScoreId id);

/// Oldest first. Ids rise from 1.
std::vector<Score> scores_after(SQLite::Database& database, ScoreId id, int limit);

/// Makes it the newest save. A current one sets aside any other that was current, and an abandoned
/// one pushes out the oldest of its kind.
void put_save(SQLite::Database& database, const Save& save, const SavedRound& round);

void set_aside_current(SQLite::Database& database);
void delete_save(SQLite::Database& database, SaveId id);
void delete_unless_named(SQLite::Database& database, SaveId id);

std::vector<Save> saves(SQLite::Database& database);
std::optional<SavedRound> saved_round(SQLite::Database& database, SaveId id);
std::optional<std::pair<SaveId, SavedRound>> current_round(SQLite::Database& database);

}  // namespace snake::storage::queries
