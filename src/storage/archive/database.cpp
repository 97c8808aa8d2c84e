#include "storage/archive/database.hpp"

#include <utility>

#include <fmt/core.h>

#include "formats/text.hpp"
#include "storage/archive/backups.hpp"
#include "storage/archive/schema.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

void transact(sql::Connection& connection, sql::Access access, const Database::Action& action) {
    migrate(connection);
    sql::Transaction transaction(connection, access);
    action(connection);
    transaction.commit();
}

std::string cause_of(const std::exception& error) {
    const auto* from_system = dynamic_cast<const std::system_error*>(&error);
    return from_system != nullptr ? from_system->code().message() : error.what();
}

}  // namespace

std::optional<sql::Connection> open_existing(const fs::path& file) {
    const fs::file_status status = fs::status(file);
    if (!fs::exists(status)) {
        return std::nullopt;
    }
    if (!fs::is_regular_file(status)) {
        throw sql::Error("it is not a regular file");
    }
    const bool writable = (status.permissions() & fs::perms::owner_write) != fs::perms::none;
    return sql::Connection(file, writable ? sql::Access::write : sql::Access::read);
}

Database::Database(fs::path folder, std::function<void(std::string)> report)
    : folder_(std::move(folder)), file_(folder_ / database_name), report_(std::move(report)) {}

void Database::read(const Action& action) {
    if (stand_in_ || !try_file(sql::Access::read, action)) {
        start_stand_in();
        transact(*stand_in_, sql::Access::read, action);
    }
}

void Database::write(Change change) {
    if (!stand_in_ && try_file(sql::Access::write, change.run)) {
        return;
    }
    const bool failed_before = stand_in_.has_value();
    start_stand_in();
    transact(*stand_in_, sql::Access::write, change.run);
    append_collapsing(unwritten_, std::move(change));
    if (failed_before) {
        catch_up();
    }
}

void Database::catch_up() {
    while (!unwritten_.empty() && try_file(sql::Access::write, unwritten_.front().run)) {
        unwritten_.pop_front();
        if (unwritten_.empty()) {
            stand_in_.reset();
        }
    }
}

void Database::repair() {
    try {
        if (std::optional<std::string> news = recover(folder_)) {
            report_(std::move(*news));
        }
    } catch (const std::exception& error) {
        throw sql::Error(fmt::format("it is damaged and cannot be replaced: {}", cause_of(error)));
    }
}

void Database::use_file(sql::Access access, const Action& action) {
    const bool backed_up = !existing_backups(folder_).empty();
    std::optional<sql::Connection> connection = open_existing(file_);
    if (!connection && backed_up) {
        throw sql::Damaged("it is missing");
    }
    if (!connection) {
        if (access == sql::Access::read) {
            return;
        }
        fs::create_directories(fs::absolute(folder_));
        connection.emplace(file_, sql::Access::create);
    } else if (backed_up && schema_version(*connection) == 0) {
        throw sql::Damaged("it is empty");  // To SQLite, a file cut to nothing is a new one.
    }
    transact(*connection, access, action);
}

void Database::use_file_or_repair(sql::Access access, const Action& action) {
    try {
        use_file(access, action);
    } catch (const sql::Damaged&) {
        repair();
        use_file(access, action);
    }
}

bool Database::try_file(sql::Access access, const Action& action) {
    std::string cause;
    try {
        use_file_or_repair(access, action);
        return true;
    } catch (const sql::Error& error) {
        cause = cause_of(error);
    } catch (const std::system_error& error) {
        cause = cause_of(error);
    }
    if (!std::exchange(failure_reported_, true)) {
        report_(formats::one_line(
            fmt::format("scores are not being saved: {}: {}", formats::to_utf8(file_), cause)));
    }
    return false;
}

void Database::start_stand_in() {
    if (stand_in_) {
        return;
    }
    std::vector<fs::path> sources = existing_backups(folder_);
    sources.insert(sources.begin(), file_);
    for (const fs::path& source : sources) {
        try {
            if (fs::is_regular_file(source) && copy_if_sound(source, stand_in_.emplace())) {
                return;
            }
        } catch (const std::runtime_error&) {
            continue;  // The player has been told of the fault.
        }
    }
    stand_in_.emplace();
}

}  // namespace snake::storage
