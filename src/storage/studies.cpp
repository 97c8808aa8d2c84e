#include "storage/studies.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/database.hpp"
#include "storage/queries.hpp"
#include "storage/statements.hpp"

namespace snake::storage {
namespace {

using queries::column;
using queries::prepare;

/// Takes the text up to the next space.
std::string_view take_word(std::string_view& text) {
    const std::string_view word = formats::take_front(text, text.find(' '));
    formats::take_front(text, 1);
    return word;
}

/// Microseconds, with a space after each.
std::string write_splits(const career::Splits& splits) {
    std::string text;
    for (const Duration split : splits) {
        text += fmt::format("{} ", split.count());
    }
    return text;
}

career::Splits read_splits(std::string_view text) {
    career::Splits splits;
    while (!text.empty()) {
        splits.emplace_back(formats::parse_integer<std::int64_t>(take_word(text)).value_or(0));
    }
    return splits;
}

/// Such as "needle 1 centurion 42 ".
std::string write_feats(const career::Feats& feats) {
    std::string text;
    for (const career::Achievement achievement : career::all_achievements) {
        if (feats[achievement] > 0) {
            text +=
                fmt::format("{} {} ", career::achievement_names[achievement], feats[achievement]);
        }
    }
    return text;
}

career::Feats read_feats(std::string_view text) {
    career::Feats feats;
    while (!text.empty()) {
        const auto achievement = career::achievement_names.parse(take_word(text));
        const int value = formats::parse_integer<int>(take_word(text)).value_or(0);
        if (achievement) {
            feats[*achievement] = value;
        }
    }
    return feats;
}

/// Joins each score to its study, if it has one of this version.
SQLite::Statement studied_scores(SQLite::Database& database, std::string_view condition,
                                 std::int64_t value) {
    return prepare(
        database,
        fmt::format("SELECT scores.id AS id, category, seed, {}, version, milestones, "
                    "trial, medal_foods, cleared, daily_medal, feats FROM scores LEFT JOIN "
                    "studies ON studies.id = scores.id AND version = ? WHERE {} "
                    "ORDER BY scores.id",
                    queries::result_columns, condition),
        career::study_version, value);
}

bool has_study(const SQLite::Statement& row) {
    return !row.getColumn("version").isNull();
}

/// A round whose replay is lost or damaged keeps its score, and shows nothing more.
std::optional<formats::Replay> readable_replay(SQLite::Database& database, ScoreId id) {
    try {
        return queries::replay(database, id);
    } catch (const formats::InputError&) {
        return std::nullopt;
    }
}

career::Study study_in(const SQLite::Statement& row, SQLite::Database& database,
                       career::RoundStudier& studier) {
    if (column(row, "steps") == 0) {
        return {};  // A match that was only watched.
    }
    if (!has_study(row)) {
        const auto replay = readable_replay(database, column<ScoreId>(row, "id"));
        return replay ? studier.study(*replay) : career::Study{};
    }
    return {.milestones = read_splits(column<std::string>(row, "milestones")),
            .trial = read_splits(column<std::string>(row, "trial")),
            .medal_foods = column<int>(row, "medal_foods"),
            .cleared = column<bool>(row, "cleared"),
            .daily_medal = std::min(column<career::Medal>(row, "daily_medal"), career::Medal::gold),
            .feats = read_feats(column<std::string>(row, "feats"))};
}

}  // namespace

std::vector<StudiedRound> RoundReader::read(SQLite::Database& database) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + batch_time_;
    SQLite::Statement rows =
        studied_scores(database, "scores.id > ?", static_cast<std::int64_t>(last_.id));
    std::map<std::int64_t, std::optional<Category>> categories;
    std::vector<StudiedRound> rounds;
    Bookmark last = last_;
    bool has_time = true;
    for (; has_time && rows.executeStep(); has_time = Clock::now() < deadline) {
        if (column<ScoreId>(rows, "id") <= last.id) {
            throw damage("its scores are out of order");
        }
        last = {column<ScoreId>(rows, "id"), column(rows, "seed"), column(rows, "date")};
        const auto [category, is_new] = categories.try_emplace(column(rows, "category"));
        if (is_new) {
            category->second = queries::category(database, category->first);
        }
        if (const std::optional<Category>& known = category->second) {
            rounds.push_back({last.id, queries::score_in(rows, *known),
                              study_in(rows, database, studier_), has_study(rows)});
        }
    }
    // Only now, so that a batch that meets a fault is read again whole.
    last_ = last;
    is_at_end_ = has_time;
    return rounds;
}

bool RoundReader::continues(SQLite::Database& database) const {
    return last_.id == ScoreId{} ||
           prepare(database, "SELECT 1 FROM scores WHERE id = ? AND seed = ? AND date = ?",
                   last_.id, last_.seed, last_.date)
               .executeStep();
}

void add_to(career::Career& career, const StudiedRound& round) {
    const Summary& summary = round.summary;
    career.add(summary.setup, {summary.phase, summary.score, summary.steps, summary.assisted},
               round.study);
}

void queries::note_studies(Database& database, const std::vector<StudiedRound>& rounds) {
    for (const StudiedRound& round : rounds) {
        const career::Study& study = round.study;
        prepare(database,
                "INSERT OR REPLACE INTO studies (id, version, milestones, trial, medal_foods, "
                "cleared, daily_medal, feats) SELECT id, ?, ?, ?, ?, ?, ?, ? FROM scores "
                "WHERE id = ? AND seed = ? AND date = ?",
                career::study_version, write_splits(study.milestones), write_splits(study.trial),
                study.medal_foods, study.cleared, study.daily_medal, write_feats(study.feats),
                round.id, round.summary.setup.seed, round.summary.date.time_since_epoch().count())
            .exec();
    }
}

void queries::add_given_up_run(Database& database, const Category& category,
                               const career::Splits& splits) {
    prepare(database, "INSERT INTO given_up_runs (category, trial) VALUES (?, ?)",
            add_category(database, category), write_splits(splits))
        .exec();
}

void queries::copy_later_runs(Database& source, Database& target) {
    Statement rows =
        prepare(source, "SELECT category, trial FROM given_up_runs WHERE id > ? ORDER BY id",
                target.execAndGet("SELECT max(id) FROM given_up_runs").getInt64());
    while (rows.executeStep()) {
        if (const std::optional<Category> trial = category(source, column(rows, "category"))) {
            add_given_up_run(target, *trial, read_splits(column<std::string>(rows, "trial")));
        }
    }
}

TrialRuns queries::trial_runs(Database& database, const Category& category) {
    const std::int64_t id = category_id(database, category);
    career::RoundStudier studier;
    TrialRuns runs;
    ScoreId best{};
    for (Statement rows = studied_scores(database, "category = ?", id); rows.executeStep();) {
        if (runs.record.add(study_in(rows, database, studier).trial,
                            column<Phase>(rows, "phase") == Phase::won)) {
            best = column<ScoreId>(rows, "id");
        }
    }
    Statement rows = prepare(database, "SELECT trial FROM given_up_runs WHERE category = ?", id);
    while (rows.executeStep()) {
        runs.record.add(read_splits(column<std::string>(rows, "trial")), false);
    }
    runs.best = readable_replay(database, best);
    return runs;
}

}  // namespace snake::storage
