#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

#include "formats/problem.hpp"
#include "storage/worker.hpp"

namespace snake::storage {

/// `snake.db` through all its faults. The file is open only during a call, so another copy of the
/// game may replace it in between. While it cannot be used, a copy in memory is the fallback.
class FailsafeDatabase {
public:
    using Query = std::function<void(SQLite::Database&)>;
    using Change = Job<SQLite::Database&>;

    FailsafeDatabase(std::filesystem::path folder, formats::ProblemReporter report);

    // Each query is one transaction, and is run again after a fault. Both throw what the query
    // throws, unless that is a fault of the file.

    /// Does nothing while there is no database.
    void read(const Query& query);
    void write(Change change);

    /// Tries again to write what only memory holds.
    void retry_writes();

    /// Checks the whole file, and replaces it if it is damaged.
    void repair();

    bool is_on_disk() const { return !fallback_; }

private:
    void run_on_file(const Query& query, SQLite::TransactionBehavior access);
    bool try_on_file(const Query& query, SQLite::TransactionBehavior access);
    SQLite::Database& fallback();

    std::filesystem::path folder_;
    std::filesystem::path file_;
    formats::ProblemReporter report_;
    std::optional<SQLite::Database> fallback_;
    std::deque<Change> unwritten_;
    bool failure_reported_ = false;
};

/// Nothing if there is no file. Respects a read-only one even when run by an administrator.
std::optional<SQLite::Database> open_existing(const std::filesystem::path& file);

}  // namespace snake::storage
