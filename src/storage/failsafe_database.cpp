#include "storage/failsafe_database.hpp"

#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "storage/backups.hpp"
#include "storage/database.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr auto to_read = SQLite::TransactionBehavior::DEFERRED;
constexpr auto to_write = SQLite::TransactionBehavior::IMMEDIATE;

void transact(SQLite::Database& database, const FailsafeDatabase::Query& query,
              SQLite::TransactionBehavior access) {
    migrate(database);
    SQLite::Transaction transaction(database, access);
    query(database);
    transaction.commit();
}

std::string cause_of(const std::exception& error) {
    const auto* from_system = dynamic_cast<const std::system_error*>(&error);
    return from_system != nullptr ? from_system->code().message() : message_of(error);
}

}  // namespace

std::optional<SQLite::Database> open_existing(const fs::path& file) {
    const fs::file_status status = fs::status(file);
    if (!fs::exists(status)) {
        return std::nullopt;
    }
    if (!fs::is_regular_file(status)) {
        throw SQLite::Exception("it is not a regular file");
    }
    const bool writable = (status.permissions() & fs::perms::owner_write) != fs::perms::none;
    return open_database(file, writable ? SQLite::OPEN_READWRITE : SQLite::OPEN_READONLY);
}

FailsafeDatabase::FailsafeDatabase(fs::path folder, formats::ProblemReporter report)
    : folder_(std::move(folder)), file_(folder_ / database_name), report_(std::move(report)) {}

void FailsafeDatabase::read(const Query& query) {
    if (fallback_ || !try_on_file(query, to_read)) {
        transact(fallback(), query, to_read);
    }
}

void FailsafeDatabase::write(Change change) {
    if (!fallback_ && try_on_file(change.run, to_write)) {
        return;
    }
    const bool failed_before = fallback_.has_value();
    transact(fallback(), change.run, to_write);
    append_coalescing(unwritten_, std::move(change));
    if (failed_before) {
        retry_writes();
    }
}

void FailsafeDatabase::retry_writes() {
    while (!unwritten_.empty() && try_on_file(unwritten_.front().run, to_write)) {
        unwritten_.pop_front();
        if (unwritten_.empty()) {
            fallback_.reset();
        }
    }
}

void FailsafeDatabase::repair() {
    try {
        if (std::optional<std::string> message = recover(folder_)) {
            report_({formats::Trouble::database_damaged, std::move(*message)});
        }
    } catch (const std::exception& error) {
        throw SQLite::Exception(
            fmt::format("it is damaged and cannot be replaced: {}", cause_of(error)));
    }
}

void FailsafeDatabase::run_on_file(const Query& query, SQLite::TransactionBehavior access) {
    const bool backed_up = !existing_backups(folder_).empty();
    std::optional<SQLite::Database> database = open_existing(file_);
    if (!database && backed_up) {
        throw damage("it is missing");
    }
    if (!database) {
        if (access == to_read) {
            return;
        }
        fs::create_directories(fs::absolute(folder_));
        database = open_database(file_, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    } else if (backed_up && schema_version(*database) == 0) {
        throw damage("it is empty");  // To SQLite, a file cut to nothing is a new one.
    }
    transact(*database, query, access);
}

/// Repairs any damage that it meets. Returns false, and reports once, if the file cannot be used.
bool FailsafeDatabase::try_on_file(const Query& query, SQLite::TransactionBehavior access) {
    std::string cause;
    try {
        if (meets_damage([&] { run_on_file(query, access); })) {
            repair();
            run_on_file(query, access);
        }
        return true;
    } catch (const SQLite::Exception& error) {
        cause = cause_of(error);
    } catch (const std::system_error& error) {
        cause = cause_of(error);
    }
    if (!std::exchange(failure_reported_, true)) {
        report_({formats::Trouble::database_unusable,
                 formats::one_line(fmt::format("scores are not being saved: {}: {}",
                                               formats::to_utf8(file_), cause))});
    }
    return false;
}

/// It starts as a copy of the file or its newest intact backup, or else empty.
SQLite::Database& FailsafeDatabase::fallback() {
    if (fallback_) {
        return *fallback_;
    }
    std::vector<fs::path> sources = existing_backups(folder_);
    sources.insert(sources.begin(), file_);
    for (const fs::path& source : sources) {
        try {
            if (fs::is_regular_file(source) &&
                copy_if_intact(source, fallback_.emplace(memory_database()))) {
                return *fallback_;
            }
        } catch (const std::runtime_error&) {
            continue;  // The player has been told of the fault.
        }
    }
    return fallback_.emplace(memory_database());
}

}  // namespace snake::storage
