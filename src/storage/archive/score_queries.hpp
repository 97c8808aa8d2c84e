#pragma once

#include <optional>

#include "storage/archive/records.hpp"
#include "storage/archive/sqlite.hpp"

namespace snake::storage::queries {

/// `replay` is the text of a replay file.
void add_score(sql::Connection& database, const Summary& summary, std::string_view replay);

std::optional<int> best_score(sql::Connection& database, const Category& category);
std::vector<Category> categories(sql::Connection& database);
ScoreBoard score_board(sql::Connection& database, const Category& category);
std::vector<ChallengeResult> challenges(sql::Connection& database);
Totals totals(sql::Connection& database);

std::optional<Score> score(sql::Connection& database, ScoreId id);
std::optional<std::string> replay_text(sql::Connection& database, ScoreId id);

/// Oldest first. Ids rise from 1.
std::vector<Score> scores_after(sql::Connection& database, ScoreId id, int limit);

}  // namespace snake::storage::queries
