#include "storage/score_list.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/backups.hpp"
#include "storage/database.hpp"
#include "storage/failsafe_database.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

/// Up to date, without a change to any file. Nothing if no round was ever stored.
std::optional<SQLite::Database> source_of_scores(const fs::path& folder,
                                                 const std::function<void(std::string)>& report) {
    const fs::path file = folder / database_name;
    std::optional<SQLite::Database> database = open_existing(file);
    const int version = database ? schema_version(*database) : 0;
    if (version == latest_schema_version()) {
        return database;
    }
    if (version > 0) {
        SQLite::Database copy = memory_database();
        copy_database(*database, copy);
        migrate(copy);
        return copy;
    }
    const std::string_view fault = database ? "empty" : "missing";
    const std::vector<fs::path> backups = existing_backups(folder);
    for (const fs::path& backup : backups) {
        if (SQLite::Database copy = memory_database(); copy_if_intact(backup, copy)) {
            report(fmt::format(
                "{} is {}; these are the rounds of {}, which the game restores when it next opens",
                formats::to_utf8(file), fault, formats::to_utf8(backup)));
            return copy;
        }
    }
    if (!backups.empty()) {
        throw SQLite::Exception(fmt::format("it is {}, and its backups are damaged", fault));
    }
    return std::nullopt;
}

/// In batches, so that a slow visitor holds no lock against a running game.
void visit_scores(SQLite::Database& database,
                  const std::function<void(const StudiedRound&)>& visit) {
    RoundReader reader;
    do {
        std::ranges::for_each(reader.read(database), visit);
    } while (!reader.is_at_end());
}

}  // namespace

void list_scores(const fs::path& folder, const std::function<void(const StudiedRound&)>& visit,
                 const std::function<void(std::string)>& report) {
    const std::string name = formats::to_utf8(folder / database_name);
    try {
        if (std::optional<SQLite::Database> database = source_of_scores(folder, report)) {
            visit_scores(*database, visit);
        }
    } catch (const SQLite::Exception& error) {
        const bool restorable = is_damage(error) && !existing_backups(folder).empty();
        throw formats::InputError("cannot read {}: {}{}", name, message_of(error),
                                  restorable ? "; open the game to restore a backup" : "");
    } catch (const fs::filesystem_error& error) {
        throw formats::InputError("cannot read {}: {}", name, error.code().message());
    }
}

}  // namespace snake::storage
