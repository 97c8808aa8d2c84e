#include "storage/archive/score_queries.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "storage/archive/summary_row.hpp"

namespace snake::storage::queries {
namespace {

constexpr int board_rows = 10;
constexpr int history_rounds = 60;

/// Zero, which no row has, for a category that was never played.
std::int64_t id_of(sql::Connection& database, const Category& category) {
    return database.integer("SELECT id FROM categories WHERE setup = ? AND assisted = ?",
                            formats::write_setup(category.setup), category.assisted);
}

std::int64_t find_or_add(sql::Connection& database, const Category& category) {
    database.run("INSERT OR IGNORE INTO categories (setup, assisted) VALUES (?, ?)",
                 formats::write_setup(category.setup), category.assisted);
    return id_of(database, category);
}

template <typename... Values>
std::vector<Score> scores_where(sql::Connection& database, std::string_view condition,
                                const Values&... values) {
    sql::Statement rows =
        database.query(fmt::format("SELECT scores.id, setup, assisted, {}, seed FROM scores "
                                   "JOIN categories ON categories.id = category WHERE {}",
                                   result_columns, condition),
                       values...);
    std::vector<Score> scores;
    while (rows.next_row()) {
        Score score{rows.integer<ScoreId>(), read_summary(rows)};
        score.summary.setup.seed = rows.integer<std::uint64_t>();
        scores.push_back(std::move(score));
    }
    return scores;
}

}  // namespace

void add_score(sql::Connection& database, const Summary& summary, std::string_view replay) {
    sql::Statement insert = database.query(
        fmt::format("INSERT INTO scores (category, seed, {}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    result_columns),
        find_or_add(database, Category::of(summary.setup, summary.assisted)), summary.setup.seed);
    bind_result(insert, summary);
    insert.next_row();
    database.run("INSERT OR REPLACE INTO replays (id, replay) VALUES (last_insert_rowid(), ?)",
                 sql::Blob{replay});
}

std::optional<int> best_score(sql::Connection& database, const Category& category) {
    sql::Statement row =
        database.query("SELECT score FROM scores WHERE category = ? ORDER BY score DESC LIMIT 1",
                       id_of(database, category));
    return row.next_row() ? std::optional(row.integer<int>()) : std::nullopt;
}

std::vector<Category> categories(sql::Connection& database) {
    sql::Statement rows = database.query(
        "SELECT setup, assisted FROM categories "
        "ORDER BY (SELECT max(id) FROM scores WHERE category = categories.id) DESC");
    std::vector<Category> found;
    while (rows.next_row()) {
        try {
            found.push_back(
                {formats::read_setup(rows.text(), database_name), rows.integer<bool>()});
        } catch (const formats::InputError&) {
            continue;  // Rules that only a later version knows must not hide the rest.
        }
    }
    return found;
}

ScoreBoard score_board(sql::Connection& database, const Category& category) {
    const std::int64_t id = id_of(database, category);
    ScoreBoard board;
    board.best = scores_where(database, "category = ? ORDER BY score DESC, scores.id LIMIT ?", id,
                              board_rows);
    board.latest =
        scores_where(database, "category = ? ORDER BY scores.id DESC LIMIT ?", id, board_rows);
    sql::Statement rows = database.query(
        "SELECT score FROM scores WHERE category = ? ORDER BY id DESC LIMIT ?", id, history_rounds);
    while (rows.next_row()) {
        board.history.push_back(rows.integer<int>());
    }
    std::ranges::reverse(board.history);
    return board;
}

std::vector<ChallengeResult> challenges(sql::Connection& database) {
    sql::Statement rows = database.query(
        "SELECT setup, assisted, max(score), min(CASE phase WHEN ? THEN steps END) "
        "FROM categories CROSS JOIN scores ON category = categories.id "
        "WHERE instr(setup, char(10) || 'challenge') GROUP BY categories.id",
        Phase::won);
    std::vector<ChallengeResult> found;
    while (rows.next_row()) {
        try {
            ChallengeResult result{formats::read_setup(rows.text(), database_name).challenge,
                                   rows.integer<bool>(), rows.integer<int>()};
            if (const std::int64_t steps = rows.integer(); steps > 0) {
                result.steps_to_win = steps;
            }
            found.push_back(std::move(result));
        } catch (const formats::InputError&) {
            continue;  // As in `categories`.
        }
    }
    return found;
}

Totals totals(sql::Connection& database) {
    sql::Statement row = database.query(
        "SELECT count(*), sum(phase = ?), sum(score), sum(steps), sum(microseconds), max(length) "
        "FROM scores",
        Phase::won);
    row.next_row();
    return {.rounds = row.integer(),
            .wins = row.integer(),
            .points = row.integer(),
            .steps = row.integer(),
            .time = std::chrono::microseconds(row.integer()),
            .longest_snake = row.integer<int>()};
}

std::optional<Score> score(sql::Connection& database, ScoreId id) {
    std::vector<Score> found = scores_where(database, "scores.id = ?", id);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<std::string> replay_text(sql::Connection& database, ScoreId id) {
    sql::Statement row = database.query("SELECT replay FROM replays WHERE id = ?", id);
    return row.next_row() ? std::optional(row.text()) : std::nullopt;
}

std::vector<Score> scores_after(sql::Connection& database, ScoreId id, int limit) {
    return scores_where(database, "scores.id > ? ORDER BY scores.id LIMIT ?", id, limit);
}

}  // namespace snake::storage::queries
