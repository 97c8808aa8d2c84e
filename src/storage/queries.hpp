#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <SQLiteCpp/Database.h>

#include "storage/records.hpp"

/// The SQL for scores and saves. The caller supplies the transaction.
namespace snake::storage::queries {

/// The columns that scores and saves share.
inline constexpr std::string_view result_columns =
    "phase, score, length, steps, microseconds, player, date";

/// From a row with those columns and `seed`.
Summary score_in(const SQLite::Statement& row, Category category);

/// Nothing if it has rules that only a later version knows.
std::optional<Category> category(SQLite::Database& database, std::int64_t id);

/// Zero, which no row has, for a category that was never played.
std::int64_t category_id(SQLite::Database& database, const Category& category);

/// Returns its id, whether or not it was there before.
std::int64_t add_category(SQLite::Database& database, const Category& category);

/// `replay` is the text of a replay file.
void add_score(SQLite::Database& database, const Summary& summary, const std::string& replay);
void mark_rewound(SQLite::Database& database, std::uint64_t seed);

std::optional<int> best_score(SQLite::Database& database, const Category& category);
std::optional<Standing> standing(SQLite::Database& database, const Summary& summary);
std::vector<CategoryResult> overview(SQLite::Database& database);
ScoreBoard score_board(SQLite::Database& database, const Category& category);
MatchTally matches(SQLite::Database& database);
Totals totals(SQLite::Database& database);

std::optional<Score> score(SQLite::Database& database, ScoreId id);
std::optional<std::string> replay_text(SQLite::Database& database, ScoreId id);
std::optional<formats::Replay> replay(SQLite::Database& database, ScoreId id);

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
