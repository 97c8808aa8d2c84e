#include "storage/queries.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

#include "career/study.hpp"
#include "formats/input_error.hpp"
#include "storage/database.hpp"
#include "storage/statements.hpp"

namespace snake::storage::queries {
namespace {

/// Runs `sql` with the values for `result_columns`, and then the others.
void insert_result(Database& database, const std::string& sql, const Summary& summary,
                   const auto&... others) {
    prepare(database, sql, summary.phase, summary.score, summary.length, summary.steps,
            summary.time.count(), summary.player, summary.date.time_since_epoch().count(),
            others...)
        .exec();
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

Category category_in(const Statement& row) {
    return {formats::read_setup(column<std::string>(row, "setup"), database_name),
            column<bool>(row, "assisted")};
}

Summary summary_in(const Statement& row, Category category) {
    return {.setup = std::move(category.setup),
            .phase = column<Phase>(row, "phase"),
            .score = column<int>(row, "score"),
            .length = column<int>(row, "length"),
            .steps = column(row, "steps"),
            .time = column<std::chrono::microseconds>(row, "microseconds"),
            .assisted = category.assisted,
            .player = column<std::string>(row, "player"),
            .date = formats::Date(column<std::chrono::seconds>(row, "date"))};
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
        scores.push_back({column<ScoreId>(rows, "id"), score_in(rows, category_in(rows))});
    }
    return scores;
}

/// What follows ORDER BY.
std::string best_first(Ranking ranking) {
    constexpr int won = static_cast<int>(Phase::won);
    switch (ranking) {
        case Ranking::time:
            return fmt::format("CASE phase WHEN {} THEN microseconds END NULLS LAST, score DESC",
                               won);
        case Ranking::steps:
            return fmt::format("phase != {0}, CASE phase WHEN {0} THEN steps ELSE -score END", won);
        case Ranking::points: break;
    }
    return "score DESC";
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

std::int64_t category_id(Database& database, const Category& category) {
    Statement row = prepare(database, "SELECT id FROM categories WHERE setup = ? AND assisted = ?",
                            formats::write_setup(category.setup), category.assisted);
    return row.executeStep() ? column(row, "id") : 0;
}

std::optional<Category> category(Database& database, std::int64_t id) {
    std::vector<Category> found = readable_rows(
        prepare(database, "SELECT setup, assisted FROM categories WHERE id = ?", id), category_in);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Summary score_in(const Statement& row, Category category) {
    category.setup.seed = column<std::uint64_t>(row, "seed");
    return summary_in(row, std::move(category));
}

std::int64_t add_category(Database& database, const Category& category) {
    prepare(database, "INSERT OR IGNORE INTO categories (setup, assisted) VALUES (?, ?)",
            formats::write_setup(category.setup), category.assisted)
        .exec();
    return category_id(database, category);
}

void add_score(Database& database, const Summary& summary, const std::string& replay) {
    insert_result(
        database,
        fmt::format("INSERT INTO scores ({}, category, seed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    result_columns),
        summary, add_category(database, Category::of(summary.setup, summary.assisted)),
        summary.setup.seed);
    const std::int64_t id = database.getLastInsertRowid();
    prepare(database, "INSERT OR REPLACE INTO replays (id, replay) VALUES (?, CAST(? AS BLOB))", id,
            replay)
        .exec();
    if (career::is_played_by_computer(summary.setup)) {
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
    const Ranking ranking =
        summary.phase == Phase::won ? ranking_of(summary.setup) : Ranking::points;
    const std::array<std::int64_t, 3> merits{summary.score, -summary.steps, -summary.time.count()};
    const std::array<std::string_view, 3> merit_columns{"score", "-steps", "-microseconds"};
    const std::int64_t merit = merits.at(static_cast<std::size_t>(ranking));
    Statement row =
        prepare(database,
                fmt::format("SELECT count(*) AS others, sum({0} >= ?) AS ahead, max({0}) AS best "
                            "FROM scores WHERE category = ? AND (? OR phase = ?)",
                            merit_columns.at(static_cast<std::size_t>(ranking))),
                merit, category_id(database, Category::of(summary.setup, summary.assisted)),
                ranking == Ranking::points, Phase::won);
    row.executeStep();
    const std::int64_t others = column(row, "others");
    return Standing{column(row, "ahead") + 1, others + 1,
                    others > 0 ? std::optional(merit - column(row, "best")) : std::nullopt,
                    ranking};
}

std::vector<CategoryResult> overview(Database& database) {
    Statement rows = prepare(
        database,
        "SELECT setup, assisted, rounds, wins, best, fewest, quickest, latest FROM categories JOIN "
        "(SELECT category, count(*) AS rounds, sum(phase = ?1) AS wins, max(score) AS best, "
        "min(CASE phase WHEN ?1 THEN steps END) AS fewest, "
        "min(CASE phase WHEN ?1 THEN microseconds END) AS quickest, max(date) AS latest, "
        "max(id) AS last FROM scores GROUP BY category) ON category = id ORDER BY last DESC",
        Phase::won);
    return readable_rows(std::move(rows), [](const Statement& row) {
        return CategoryResult{
            .category = category_in(row),
            .rounds = column(row, "rounds"),
            .wins = column(row, "wins"),
            .best_score = column<int>(row, "best"),
            .fewest_steps = column(row, "fewest"),
            .best_time = column<std::chrono::microseconds>(row, "quickest"),
            .last_played = formats::Date(column<std::chrono::seconds>(row, "latest"))};
    });
}

ScoreBoard score_board(Database& database, const Category& category) {
    constexpr int board_rows = 10;
    constexpr int history_rounds = 60;
    const std::int64_t id = category_id(database, category);
    ScoreBoard board;
    const Ranking ranking = ranking_of(category.setup);
    board.best = scores_where(
        database, fmt::format("category = ? ORDER BY {}, scores.id LIMIT ?", best_first(ranking)),
        id, board_rows);
    board.latest =
        scores_where(database, "category = ? ORDER BY scores.id DESC LIMIT ?", id, board_rows);
    const bool by_steps = ranking == Ranking::steps;
    board.history =
        readable_rows(prepare(database,
                              fmt::format("SELECT {} AS figure FROM scores WHERE category = ? AND "
                                          "(? OR phase = ?) ORDER BY id DESC LIMIT ?",
                                          by_steps ? "steps" : "score"),
                              id, !by_steps, Phase::won, history_rounds),
                      [](const Statement& row) { return column<int>(row, "figure"); });
    std::ranges::reverse(board.history);
    return board;
}

MatchTally matches(Database& database) {
    Statement row = prepare(database,
                            "SELECT count(*) AS played, sum(phase = ?) AS won "
                            "FROM categories CROSS JOIN scores ON category = categories.id "
                            "WHERE instr(setup, char(10) || 'seats ') AND "
                            "NOT instr(setup, char(10) || 'goal outlast') AND "
                            "NOT instr(setup, char(10) || 'match coop') AND steps > 0 AND "
                            "scores.id NOT IN computer_rounds",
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

std::optional<formats::Replay> replay(Database& database, ScoreId id) {
    const std::optional<std::string> text = replay_text(database, id);
    return text ? std::optional(formats::parse_replay(*text, database_name)) : std::nullopt;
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
                    column<std::string>(row, "name"), summary_in(row, category_in(row))};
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
