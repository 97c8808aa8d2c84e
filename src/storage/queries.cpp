#include "storage/queries.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/player.hpp"
#include "storage/database.hpp"

namespace snake::storage::queries {
namespace {

using SQLite::Database;
using SQLite::Statement;

/// The columns that scores and saves share.
constexpr std::string_view result_columns =
    "phase, score, length, steps, microseconds, player, date";

/// Fills each `?` with the next value: a string, an integer or an enum.
template <typename... Values>
Statement prepare(Database& database, const std::string& sql, const Values&... values) {
    Statement statement(database, sql);
    int parameter = 0;
    const auto bind = [&]<typename Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            statement.bind(++parameter, value);
        } else {
            statement.bind(++parameter, static_cast<std::int64_t>(value));
        }
    };
    (bind(values), ...);
    return statement;
}

/// Runs `sql` with the values for `result_columns`, and then the others.
void insert_result(Database& database, const std::string& sql, const Summary& summary,
                   const auto&... others) {
    prepare(database, sql, summary.phase, summary.score, summary.length, summary.steps,
            summary.time.count(), summary.player, summary.date.time_since_epoch().count(),
            others...)
        .exec();
}

/// A column of the current row. NULL reads as zero or empty.
template <typename Value = std::int64_t>
Value column(const Statement& row, const char* name) {
    if constexpr (std::is_same_v<Value, std::string>) {
        return row.getColumn(name).getString();
    } else {
        return static_cast<Value>(row.getColumn(name).getInt64());
    }
}

/// Skips rows with rules that only a later version knows, which must not hide the rest.
template <typename Read>
auto readable_rows(Statement rows, Read read) {
    std::vector<std::invoke_result_t<Read, Statement&>> found;
    while (rows.executeStep()) {
        try {
            found.push_back(read(rows));
        } catch (const formats::InputError&) {
            continue;
        }
    }
    return found;
}

Setup setup_in(const Statement& row) {
    return formats::read_setup(column<std::string>(row, "setup"), database_name);
}

Summary summary_in(const Statement& row) {
    return {.setup = setup_in(row),
            .phase = column<Phase>(row, "phase"),
            .score = column<int>(row, "score"),
            .length = column<int>(row, "length"),
            .steps = column(row, "steps"),
            .time = column<std::chrono::microseconds>(row, "microseconds"),
            .assisted = column<bool>(row, "assisted"),
            .player = column<std::string>(row, "player"),
            .date = formats::Date(column<std::chrono::seconds>(row, "date"))};
}

/// Zero, which no row has, for a category that was never played.
std::int64_t category_id(Database& database, const Category& category) {
    Statement row = prepare(database, "SELECT id FROM categories WHERE setup = ? AND assisted = ?",
                            formats::write_setup(category.setup), category.assisted);
    return row.executeStep() ? column(row, "id") : 0;
}

std::vector<Score> scores_where(Database& database, std::string_view condition,
                                const auto&... values) {
    Statement rows = prepare(database,
                             fmt::format("SELECT scores.id AS id, setup, assisted, seed, {} FROM "
                                         "scores JOIN categories ON categories.id = category "
                                         "WHERE {}",
                                         result_columns, condition),
                             values...);
    std::vector<Score> scores;
    while (rows.executeStep()) {
        scores.push_back({column<ScoreId>(rows, "id"), summary_in(rows)});
        scores.back().summary.setup.seed = column<std::uint64_t>(rows, "seed");
    }
    return scores;
}

bool is_bot(const formats::Player& player) {
    return std::holds_alternative<formats::BotKind>(player);
}

/// A digit for each press: its place in `directions`.
std::string write_presses(const std::vector<Direction>& presses) {
    std::string digits;
    for (const Direction press : presses) {
        digits += static_cast<char>('0' + static_cast<int>(press));
    }
    return digits;
}

SavedRound round_in(const Statement& row) {
    SavedRound round{formats::parse_replay(column<std::string>(row, "replay"), database_name)};
    for (const char digit : column<std::string>(row, "queued")) {
        if (const auto place = static_cast<std::size_t>(digit - '0'); place < directions.size()) {
            round.queued.push_back(directions[place]);
        }
    }
    return round;
}

}  // namespace

void add_score(Database& database, const Summary& summary, const std::string& replay) {
    const Category category = Category::of(summary.setup, summary.assisted);
    prepare(database, "INSERT OR IGNORE INTO categories (setup, assisted) VALUES (?, ?)",
            formats::write_setup(category.setup), category.assisted)
        .exec();
    insert_result(
        database,
        fmt::format("INSERT INTO scores ({}, category, seed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    result_columns),
        summary, category_id(database, category), summary.setup.seed);
    const std::int64_t id = database.getLastInsertRowid();
    prepare(database, "INSERT OR REPLACE INTO replays (id, replay) VALUES (?, CAST(? AS BLOB))", id,
            replay)
        .exec();
    if (std::ranges::all_of(formats::players_of(summary.setup), is_bot)) {
        prepare(database, "INSERT OR IGNORE INTO computer_rounds (id) VALUES (?)", id).exec();
    }
}

void mark_rewound(Database& database, std::uint64_t seed) {
    prepare(database,
            "INSERT OR IGNORE INTO rewound_rounds (id) "
            "SELECT id FROM scores WHERE seed = ? ORDER BY id DESC LIMIT 1",
            seed)
        .exec();
}

std::optional<int> best_score(Database& database, const Category& category) {
    Statement row =
        prepare(database, "SELECT score FROM scores WHERE category = ? ORDER BY score DESC LIMIT 1",
                category_id(database, category));
    return row.executeStep() ? std::optional(column<int>(row, "score")) : std::nullopt;
}

std::optional<Standing> standing(Database& database, const Summary& summary) {
    const bool by_steps = summary.setup.rules.target > 0 && summary.phase == Phase::won;
    const std::int64_t merit = by_steps ? -summary.steps : summary.score;
    Statement row = prepare(
        database,
        fmt::format("SELECT count(*) AS others, sum({0} >= ?) AS ahead, max({0}) AS best "
                    "FROM scores WHERE category = ? {1}",
                    by_steps ? "-steps" : "score",
                    by_steps ? fmt::format("AND phase = {}", static_cast<int>(Phase::won)) : ""),
        merit, category_id(database, Category::of(summary.setup, summary.assisted)));
    row.executeStep();
    const std::int64_t others = column(row, "others");
    return Standing{column(row, "ahead") + 1, others + 1,
                    others > 0 ? std::optional(merit - column(row, "best")) : std::nullopt,
                    by_steps};
}

std::vector<Category> categories(Database& database) {
    return readable_rows(
        {database,
         "SELECT setup, assisted FROM categories "
         "ORDER BY (SELECT max(id) FROM scores WHERE category = categories.id) DESC"},
        [](const Statement& row) {
            return Category{setup_in(row), column<bool>(row, "assisted")};
        });
}

ScoreBoard score_board(Database& database, const Category& category) {
    constexpr int board_rows = 10;
    constexpr int history_rounds = 60;
    const std::int64_t id = category_id(database, category);
    ScoreBoard board;
    board.best = scores_where(database, "category = ? ORDER BY score DESC, scores.id LIMIT ?", id,
                              board_rows);
    board.latest =
        scores_where(database, "category = ? ORDER BY scores.id DESC LIMIT ?", id, board_rows);
    board.history = readable_rows(
        prepare(database, "SELECT score FROM scores WHERE category = ? ORDER BY id DESC LIMIT ?",
                id, history_rounds),
        [](const Statement& row) { return column<int>(row, "score"); });
    std::ranges::reverse(board.history);
    return board;
}

std::vector<ChallengeResult> challenges(Database& database) {
    Statement rows = prepare(
        database,
        "SELECT setup, assisted, max(score) AS best, min(CASE phase WHEN ? THEN steps END) AS win "
        "FROM categories CROSS JOIN scores ON category = categories.id "
        "WHERE instr(setup, char(10) || 'challenge') GROUP BY categories.id",
        Phase::won);
    return readable_rows(std::move(rows), [](const Statement& row) {
        const std::int64_t steps = column(row, "win");
        return ChallengeResult{setup_in(row).challenge, column<bool>(row, "assisted"),
                               column<int>(row, "best"),
                               steps > 0 ? std::optional(steps) : std::nullopt};
    });
}

MatchTally matches(Database& database) {
    Statement row = prepare(database,
                            "SELECT count(*) AS played, sum(phase = ?) AS won "
                            "FROM categories CROSS JOIN scores ON category = categories.id "
                            "WHERE instr(setup, char(10) || 'seats ') AND steps > 0 AND scores.id "
                            "NOT IN computer_rounds",
                            Phase::won);
    row.executeStep();
    return {.played = column(row, "played"), .won = column(row, "won")};
}

Totals totals(Database& database) {
    // A match that was only watched has no steps. A rewound round gives way to its sequel, which
    // holds all of it that still stands.
    Statement row = prepare(
        database,
        "SELECT count(*) AS rounds, sum(phase = ?) AS wins, sum(score) AS points, "
        "sum(steps) AS steps, sum(microseconds) AS time, max(length) AS length FROM scores "
        "WHERE steps > 0 AND id NOT IN computer_rounds AND NOT (id IN rewound_rounds AND "
        "EXISTS (SELECT 1 FROM scores AS sequel JOIN categories ON categories.id = sequel.category "
        "WHERE sequel.id > scores.id AND sequel.seed = scores.seed AND assisted))",
        Phase::won);
    row.executeStep();
    return {.rounds = column(row, "rounds"),
            .wins = column(row, "wins"),
            .points = column(row, "points"),
            .steps = column(row, "steps"),
            .time = column<std::chrono::microseconds>(row, "time"),
            .longest_snake = column<int>(row, "length")};
}

std::optional<Score> score(Database& database, ScoreId id) {
    std::vector<Score> found = scores_where(database, "scores.id = ?", id);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<std::string> replay_text(Database& database, ScoreId id) {
    Statement row = prepare(database, "SELECT replay FROM replays WHERE id = ?", id);
    return row.executeStep() ? std::optional(column<std::string>(row, "replay")) : std::nullopt;
}

std::vector<Score> scores_after(Database& database, ScoreId id, int limit) {
    return scores_where(database, "scores.id > ? ORDER BY scores.id LIMIT ?", id, limit);
}

void put_save(Database& database, const Save& save, const SavedRound& round) {
    if (save.kind == SaveKind::current) {
        set_aside_current(database);
    }
    insert_result(
        database,
        fmt::format("INSERT OR REPLACE INTO saves ({}, id, kind, name, setup, assisted, queued, "
                    "replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BLOB))",
                    result_columns),
        save.summary, save.id, save.kind, save.name, formats::write_setup(save.summary.setup),
        save.summary.assisted, write_presses(round.queued), formats::write_replay(round.replay));
    if (save.kind == SaveKind::abandoned) {
        prepare(database,
                "DELETE FROM saves WHERE id IN (SELECT id FROM saves WHERE kind = ? "
                "ORDER BY sequence DESC LIMIT -1 OFFSET ?)",
                SaveKind::abandoned, most_abandoned_saves)
            .exec();
    }
}

void set_aside_current(Database& database) {
    prepare(database, "UPDATE saves SET kind = ? WHERE kind = ?", SaveKind::set_aside,
            SaveKind::current)
        .exec();
}

void delete_save(Database& database, SaveId id) {
    prepare(database, "DELETE FROM saves WHERE id = ?", id).exec();
}

void delete_unless_named(Database& database, SaveId id) {
    prepare(database, "DELETE FROM saves WHERE id = ? AND kind != ?", id, SaveKind::named).exec();
}

std::vector<Save> saves(Database& database) {
    const std::string sql =
        fmt::format("SELECT id, kind, name, setup, assisted, {} FROM saves ORDER BY sequence DESC",
                    result_columns);
    return readable_rows({database, sql}, [](const Statement& row) {
        return Save{column<SaveId>(row, "id"), column<SaveKind>(row, "kind"),
                    column<std::string>(row, "name"), summary_in(row)};
    });
}

std::optional<SavedRound> saved_round(Database& database, SaveId id) {
    Statement row = prepare(database, "SELECT replay, queued FROM saves WHERE id = ?", id);
    return row.executeStep() ? std::optional(round_in(row)) : std::nullopt;
}

std::optional<std::pair<SaveId, SavedRound>> current_round(Database& database) {
    Statement row = prepare(
        database,
        "SELECT id, replay, queued FROM saves WHERE kind = ? ORDER BY sequence DESC LIMIT 1",
        SaveKind::current);
    if (!row.executeStep()) {
        return std::nullopt;
    }
    return std::pair(column<SaveId>(row, "id"), round_in(row));
}

}  // namespace snake::storage::queries
