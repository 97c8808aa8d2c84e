#include "storage/backups.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/database.hpp"
#include "storage/files.hpp"
#include "storage/queries.hpp"
#include "storage/studies.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr int backups_kept = 3;

fs::path backup_path(const fs::path& folder, int age) {
    return folder / "backups" / fmt::format("snake-{}.db", age);
}

SQLite::Database create_without_journal(const fs::path& file) {
    fs::create_directories(file.parent_path());
    SQLite::Database database = open_database(file, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    database.exec("PRAGMA journal_mode = MEMORY");
    return database;
}

/// The place to prepare a database, held by one thread of one copy of the game at a time.
class StagingFile {
public:
    explicit StagingFile(const fs::path& folder)
        : path_(folder / "backups" / "draft.tmp"),
          lock_file_(create_without_journal(folder / "backups" / "lock")) {}

    ~StagingFile() {
        std::error_code never_made;
        fs::remove(path_, never_made);
    }

    SQLite::Database start_empty() const {
        retry_while_in_use([this] { fs::remove(path_); });
        return create_without_journal(path_);
    }

    void move_to(const fs::path& target) const { rename_file(path_, target); }

private:
    fs::path path_;
    SQLite::Database lock_file_;
    // SQLite's lock is portable, and ends with its process.
    SQLite::Transaction lock_{lock_file_, SQLite::TransactionBehavior::IMMEDIATE};
};

/// Ends `action` quietly at damage or an unreadable row. Any other failure is thrown on.
void tolerate_damage(const std::function<void()>& action) {
    try {
        meets_damage(action);
    } catch (const formats::InputError&) {
        return;
    }
}

void salvage_scores(SQLite::Database& damaged, SQLite::Database& target) {
    SQLite::Statement ids(damaged, "SELECT id FROM scores WHERE id > ? ORDER BY id");
    ids.bind(1, target.execAndGet("SELECT max(id) FROM scores").getInt64());
    while (ids.executeStep()) {
        const ScoreId id{ids.getColumn(0).getInt64()};
        tolerate_damage([&] {
            std::optional<std::string> replay;
            tolerate_damage([&] { replay = queries::replay_text(damaged, id); });
            if (const std::optional<Score> score = queries::score(damaged, id)) {
                queries::add_score(target, score->summary, replay.value_or(""));
            }
        });
    }
}

void salvage_saves(SQLite::Database& damaged, SQLite::Database& target) {
    std::vector<Save> saves = queries::saves(damaged);
    std::ranges::reverse(saves);
    queries::set_aside_current(target);
    for (const Save& save : saves) {
        tolerate_damage([&] {
            if (const std::optional<SavedRound> round = queries::saved_round(damaged, save.id)) {
                queries::put_save(target, save, *round);
            }
        });
    }
}

void salvage(const fs::path& file, SQLite::Database& target) {
    if (!fs::exists(file)) {
        return;
    }
    SQLite::Database damaged = open_database(file, SQLite::OPEN_READONLY);
    SQLite::Transaction transaction(target, SQLite::TransactionBehavior::IMMEDIATE);
    tolerate_damage([&] {
        if (schema_version(damaged) > 0) {
            tolerate_damage([&] { salvage_scores(damaged, target); });
            tolerate_damage([&] { queries::copy_later_runs(damaged, target); });
            salvage_saves(damaged, target);
        }
    });
    transaction.commit();
}

/// Returns whether there was an intact backup to begin with.
bool rebuild(const fs::path& folder, const StagingFile& staging) {
    for (const fs::path& backup : existing_backups(folder)) {
        if (SQLite::Database target = staging.start_empty(); copy_if_intact(backup, target)) {
            salvage(folder / database_name, target);
            return true;
        }
    }
    SQLite::Database target = staging.start_empty();
    migrate(target);
    salvage(folder / database_name, target);
    return false;
}

std::string_view what_took_its_place(bool restored) {
    return restored ? "the newest backup takes its place" : "there was no backup to take its place";
}

}  // namespace

std::vector<fs::path> existing_backups(const fs::path& folder) {
    std::vector<fs::path> backups;
    for (int age = 1; age <= backups_kept; ++age) {
        std::error_code inaccessible;
        if (fs::path path = backup_path(folder, age); fs::is_regular_file(path, inaccessible)) {
            backups.push_back(std::move(path));
        }
    }
    return backups;
}

bool copy_if_intact(const fs::path& file, SQLite::Database& target) {
    // Writable where it can be, since only then does SQLite undo a write that a kill cut short.
    SQLite::Database source = open_database(file, SQLite::OPEN_READWRITE);
    bool intact = false;
    tolerate_damage([&] {
        if (schema_version(source) > 0) {
            // The copy is checked, since a lock on the source would hold up the game's writes.
            copy_database(source, target);
            intact = is_intact(target);
        }
    });
    if (intact) {
        migrate(target);
    }
    return intact;
}

bool back_up(const fs::path& folder) {
    const StagingFile staging(folder);
    if (SQLite::Database target = staging.start_empty();
        !copy_if_intact(folder / database_name, target)) {
        return false;
    }
    for (int age = backups_kept; age > 1; --age) {
        if (fs::exists(backup_path(folder, age - 1))) {
            rename_file(backup_path(folder, age - 1), backup_path(folder, age));
        }
    }
    staging.move_to(backup_path(folder, 1));
    return true;
}

std::optional<std::string> recover(const fs::path& folder) {
    const fs::path file = folder / database_name;
    const StagingFile staging(folder);
    if (!fs::exists(file)) {
        const bool restored = rebuild(folder, staging);
        staging.move_to(file);
        return fmt::format("{} was missing; {}", database_name, what_took_its_place(restored));
    }
    bool intact = false;
    tolerate_damage([&] {
        SQLite::Database database = open_database(file, SQLite::OPEN_READWRITE);
        intact = is_intact(database);
    });
    if (intact) {
        return std::nullopt;  // Another copy of the game has seen to it.
    }
    const bool restored = rebuild(folder, staging);
    const fs::path aside = keep_aside(file);
    staging.move_to(file);
    return fmt::format("{} was damaged and is kept as {}; {}", database_name,
                       formats::to_utf8(aside.filename()), what_took_its_place(restored));
}

}  // namespace snake::storage
