#include "storage/database.hpp"

#include <array>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "formats/text.hpp"

namespace snake::storage {
namespace {

// Replays have a table of their own, so that reading many scores reads few pages.
constexpr const char* scores_and_saves = R"(
CREATE TABLE categories (
    id INTEGER PRIMARY KEY,
    setup TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    UNIQUE (setup, assisted));

CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    category INTEGER NOT NULL REFERENCES categories,
    seed INTEGER NOT NULL,
    phase INTEGER NOT NULL,
    score INTEGER NOT NULL,
    length INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    microseconds INTEGER NOT NULL,
    player TEXT NOT NULL,
    date INTEGER NOT NULL);
CREATE INDEX scores_by_age ON scores (category);
CREATE INDEX scores_by_rank ON scores (category, score DESC);

CREATE TABLE replays (
    id INTEGER PRIMARY KEY REFERENCES scores,
    replay BLOB NOT NULL);

CREATE TABLE saves (
    sequence INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE,
    kind INTEGER NOT NULL,
    name TEXT NOT NULL,
    setup TEXT NOT NULL,
    assisted INTEGER NOT NULL,
    phase INTEGER NOT NULL,
    score INTEGER NOT NULL,
    length INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    microseconds INTEGER NOT NULL,
    player TEXT NOT NULL,
    date INTEGER NOT NULL,
    queued TEXT NOT NULL,
    replay BLOB NOT NULL);
CREATE INDEX saves_by_kind ON saves (kind);
)";

// The scores that the totals leave out. Version 1 kept no mark of a rewind, but the first one of
// a round shows: its sequel came next, with the same seed, and was newly assisted.
constexpr const char* marks_for_totals = R"(
CREATE TABLE computer_rounds (id INTEGER PRIMARY KEY REFERENCES scores);
CREATE TABLE rewound_rounds (id INTEGER PRIMARY KEY REFERENCES scores);

INSERT INTO computer_rounds
    SELECT scores.id FROM scores JOIN categories ON categories.id = category
    WHERE instr(setup, char(10) || 'player-1 "autopilot"');
INSERT INTO rewound_rounds
    SELECT crash.id FROM scores AS crash
    JOIN categories AS at_first ON at_first.id = crash.category
    JOIN scores AS sequel ON sequel.id = crash.id + 1 AND sequel.seed = crash.seed
    JOIN categories AS since ON since.id = sequel.category
    WHERE since.assisted AND NOT at_first.assisted AND since.setup = at_first.setup
        AND NOT instr(since.setup, char(10) || 'challenge');
)";

// A study is only a note of what the replay shows, and is made again whenever it is missing.
constexpr const char* studies_and_runs = R"(
CREATE TABLE studies (
    id INTEGER PRIMARY KEY REFERENCES scores,
    version INTEGER NOT NULL,
    milestones TEXT NOT NULL,
    trial TEXT NOT NULL,
    medal_foods INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    daily_medal INTEGER NOT NULL,
    feats TEXT NOT NULL);

CREATE TABLE given_up_runs (
    id INTEGER PRIMARY KEY,
    category INTEGER NOT NULL REFERENCES categories,
    trial TEXT NOT NULL);
CREATE INDEX given_up_runs_by_category ON given_up_runs (category);
)";

/// Entry N leads from version N to N + 1. Add to the end, and never change a released one.
constexpr std::array migrations{
    scores_and_saves,
    marks_for_totals,
    studies_and_runs,
};

bool has_whole_schema(SQLite::Database& database, int version) {
    SQLite::Database model = memory_database();
    for (int applied = 0; applied < version; ++applied) {
        model.exec(migrations.at(applied));
    }
    SQLite::Statement parts(model, "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL");
    while (parts.executeStep()) {
        SQLite::Statement same(database, "SELECT 1 FROM sqlite_master WHERE sql = ?");
        same.bind(1, parts.getColumn(0).getString());
        if (!same.executeStep()) {
            return false;
        }
    }
    return true;
}

}  // namespace

SQLite::Database open_database(const std::filesystem::path& file, int flags) {
    constexpr int lock_timeout_ms = 10'000;
    // Absolute, or a folder named "file:..." would be taken for a URI.
    return {formats::to_utf8(std::filesystem::absolute(file)), flags, lock_timeout_ms};
}

SQLite::Database memory_database() {
    return {":memory:", SQLite::OPEN_READWRITE};
}

void copy_database(SQLite::Database& source, SQLite::Database& target) {
    // `Backup` does not throw for a lock, although nothing was copied.
    if (const int result = SQLite::Backup(target, source).executeStep(); result != SQLITE_DONE) {
        throw SQLite::Exception(sqlite3_errstr(result), result);
    }
}

bool is_damage(const SQLite::Exception& error) {
    // The game's statements are fixed, so a plain error means that the tables have changed.
    const int code = error.getErrorCode();
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR;
}

bool meets_damage(const std::function<void()>& action) {
    try {
        action();
        return false;
    } catch (const SQLite::Exception& error) {
        if (is_damage(error)) {
            return true;
        }
        throw;
    }
}

SQLite::Exception damage(const char* cause) {
    return {cause, SQLITE_ERROR};
}

std::string message_of(const std::exception& error) {
    const auto* from_sqlite = dynamic_cast<const SQLite::Exception*>(&error);
    if (from_sqlite == nullptr || from_sqlite->getErrorCode() <= SQLITE_ERROR) {
        return error.what();
    }
    return from_sqlite->getErrorCode() == SQLITE_READONLY ? "it is read-only"
                                                          : from_sqlite->getErrorStr();
}

int schema_version(SQLite::Database& database) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version > latest_schema_version()) {
        throw SQLite::Exception("it is from a newer version of the game, and is left untouched");
    }
    if (version < 0) {
        throw damage("its version is negative");
    }
    return version;
}

int latest_schema_version() {
    return static_cast<int>(migrations.size());
}

bool is_intact(SQLite::Database& database) {
    const int version = schema_version(database);
    return version > 0 && has_whole_schema(database, version) &&
           database.execAndGet("PRAGMA integrity_check(1)").getString() == "ok";
}

void migrate(SQLite::Database& database) {
    if (schema_version(database) == latest_schema_version()) {
        return;
    }
    SQLite::Transaction transaction(database, SQLite::TransactionBehavior::IMMEDIATE);
    // Asked again, since another copy of the game may have got here first.
    for (int version = schema_version(database); version < latest_schema_version(); ++version) {
        database.exec(migrations.at(version));
        database.exec(fmt::format("PRAGMA user_version = {}", version + 1));
    }
    transaction.commit();
}

}  // namespace snake::storage
