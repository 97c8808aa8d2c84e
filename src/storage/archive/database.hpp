#pragma once

#include <optional>

#include "storage/archive/sqlite.hpp"
#include "storage/job_queue.hpp"

namespace snake::storage {

/// `snake.db` through all its faults. The file is open only during a call, so another copy of the
/// game may replace it in between. While it cannot be used, a copy in memory stands in.
class Database {
public:
    using Action = std::function<void(sql::Connection&)>;
    using Change = Job<sql::Connection&>;

    Database(std::filesystem::path folder, std::function<void(std::string)> report);

    // Each action is one transaction, and is run again after a fault. Both throw what the action
    // throws, unless that is a fault of the file.

    /// Does nothing while there is no database.
    void read(const Action& action);
    void write(Change change);

    /// Tries again to write what only memory holds.
    void catch_up();

    /// Checks the whole file, and replaces it if it is damaged.
    void repair();

    bool is_on_disk() const { return !stand_in_; }

private:
    void use_file(sql::Access access, const Action& action);
    void use_file_or_repair(sql::Access access, const Action& action);
    bool try_file(sql::Access access, const Action& action);
    void start_stand_in();

    std::filesystem::path folder_;
    std::filesystem::path file_;
    std::function<void(std::string)> report_;
    std::optional<sql::Connection> stand_in_;
    std::deque<Change> unwritten_;
    bool failure_reported_ = false;
};

/// Nothing if there is no file. Respects a read-only one even when run by an administrator.
std::optional<sql::Connection> open_existing(const std::filesystem::path& file);

}  // namespace snake::storage
