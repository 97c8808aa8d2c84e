#include "storage/archive/schema.hpp"

#include <array>

#include <fmt/core.h>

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

/// Entry N leads from version N to N + 1. Add to the end, and never change a released one.
constexpr std::array migrations{
    scores_and_saves,
};

}  // namespace

int latest_schema_version() {
    return static_cast<int>(migrations.size());
}

int schema_version(sql::Connection& database) {
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version > latest_schema_version()) {
        throw FromNewerVersion();
    }
    if (version < 0) {
        throw sql::Damaged("its version is negative");
    }
    return static_cast<int>(version);
}

bool has_whole_schema(sql::Connection& database) {
    sql::Connection model;
    for (int version = 0; version < schema_version(database); ++version) {
        model.run_script(migrations.at(static_cast<std::size_t>(version)));
    }
    sql::Statement parts = model.query("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL");
    while (parts.next_row()) {
        const std::string part = parts.text();
        if (database.integer("SELECT count(*) FROM sqlite_master WHERE sql = ?", part) == 0) {
            return false;
        }
    }
    return true;
}

void migrate(sql::Connection& database) {
    if (schema_version(database) == latest_schema_version()) {
        return;
    }
    sql::Transaction transaction(database, sql::Access::write);
    // Asked again, since another copy of the game may have got here first.
    for (int version = schema_version(database); version < latest_schema_version(); ++version) {
        database.run_script(migrations.at(static_cast<std::size_t>(version)));
        database.run(fmt::format("PRAGMA user_version = {}", version + 1));
    }
    transaction.commit();
}

}  // namespace snake::storage
