#include "storage/archive/backups.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/archive/save_queries.hpp"
#include "storage/archive/schema.hpp"
#include "storage/archive/score_queries.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr int backups_kept = 3;

fs::path backup_path(const fs::path& folder, int age) {
    return folder / "backups" / fmt::format("snake-{}.db", age);
}

/// The place to prepare a database, held by one thread of one copy of the game at a time.
class Draft {
public:
    explicit Draft(const fs::path& folder)
        : path_(folder / "backups" / "draft.tmp"), lock_file_(open_lock(path_.parent_path())) {}

    ~Draft() {
        std::error_code never_made;
        fs::remove(path_, never_made);
    }

    sql::Connection start_empty() const {
        fs::remove(path_);
        sql::Connection draft(path_, sql::Access::create);
        draft.run("PRAGMA journal_mode = MEMORY");
        return draft;
    }

    void move_to(const fs::path& target) const { fs::rename(path_, target); }

private:
    // SQLite's lock is portable, and ends with its process.
    static sql::Connection open_lock(const fs::path& backups) {
        fs::create_directories(backups);
        sql::Connection lock(backups / "lock", sql::Access::create);
        lock.run("PRAGMA journal_mode = MEMORY");
        return lock;
    }

    fs::path path_;
    sql::Connection lock_file_;
    sql::Transaction lock_{lock_file_, sql::Access::write};
};

bool is_sound(sql::Connection& database) {
    if (schema_version(database) == 0 || !has_whole_schema(database)) {
        return false;
    }
    sql::Statement verdict = database.query("PRAGMA integrity_check(1)");
    return verdict.next_row() && verdict.text() == "ok";
}

/// Returns whether `action` met no damage. Any other failure is thrown on.
bool undamaged(const auto& action) {
    try {
        action();
        return true;
    } catch (const sql::Damaged&) {
        return false;
    } catch (const formats::InputError&) {
        return false;
    }
}

void salvage_scores(sql::Connection& damaged, sql::Connection& target) {
    sql::Statement ids = damaged.query("SELECT id FROM scores WHERE id > ? ORDER BY id",
                                       target.integer("SELECT max(id) FROM scores"));
    while (ids.next_row()) {
        const auto id = ids.integer<ScoreId>();
        undamaged([&] {
            std::optional<std::string> replay;
            undamaged([&] { replay = queries::replay_text(damaged, id); });
            if (const std::optional<Score> score = queries::score(damaged, id)) {
                queries::add_score(target, score->summary, replay.value_or(""));
            }
        });
    }
}

void salvage_saves(sql::Connection& damaged, sql::Connection& target) {
    std::vector<Save> saves = queries::saves(damaged);
    std::ranges::reverse(saves);
    queries::set_aside_current(target);
    for (const Save& save : saves) {
        undamaged([&] {
            if (const std::optional<SavedRound> round = queries::saved_round(damaged, save.id)) {
                queries::put_save(target, save, *round);
            }
        });
    }
}

void salvage(const fs::path& file, sql::Connection& target) {
    if (!fs::exists(file)) {
        return;
    }
    sql::Connection damaged(file, sql::Access::read);
    sql::Transaction transaction(target, sql::Access::write);
    undamaged([&] {
        if (schema_version(damaged) == latest_schema_version()) {
            undamaged([&] { salvage_scores(damaged, target); });
            salvage_saves(damaged, target);
        }
    });
    transaction.commit();
}

/// Returns whether there was a sound backup to begin with.
bool rebuild(const fs::path& folder, const Draft& draft) {
    for (const fs::path& backup : existing_backups(folder)) {
        if (sql::Connection target = draft.start_empty(); copy_if_sound(backup, target)) {
            salvage(folder / database_name, target);
            return true;
        }
    }
    sql::Connection target = draft.start_empty();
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
        std::error_code no_way_in;
        if (fs::path path = backup_path(folder, age); fs::is_regular_file(path, no_way_in)) {
            backups.push_back(std::move(path));
        }
    }
    return backups;
}

bool copy_if_sound(const fs::path& file, sql::Connection& target) {
    // Writable where it can be, since only then does SQLite undo a write that a kill cut short.
    sql::Connection source(file, sql::Access::write);
    try {
        if (schema_version(source) == 0) {
            return false;
        }
        // The copy is checked rather than the source, whose lock would hold up the game's writes.
        target.copy_from(source);
        if (!is_sound(target)) {
            return false;
        }
    } catch (const sql::Damaged&) {
        return false;
    }
    migrate(target);
    return true;
}

bool back_up(const fs::path& folder) {
    const Draft draft(folder);
    if (sql::Connection target = draft.start_empty();
        !copy_if_sound(folder / database_name, target)) {
        return false;
    }
    for (int age = backups_kept; age > 1; --age) {
        if (fs::exists(backup_path(folder, age - 1))) {
            fs::rename(backup_path(folder, age - 1), backup_path(folder, age));
        }
    }
    draft.move_to(backup_path(folder, 1));
    return true;
}

std::optional<std::string> recover(const fs::path& folder) {
    const fs::path file = folder / database_name;
    const Draft draft(folder);
    if (!fs::exists(file)) {
        const bool restored = rebuild(folder, draft);
        draft.move_to(file);
        return fmt::format("{} was missing; {}", database_name, what_took_its_place(restored));
    }
    bool sound = false;
    undamaged([&] {
        sql::Connection database(file, sql::Access::write);
        sound = is_sound(database);
    });
    if (sound) {
        return std::nullopt;  // Another copy of the game has seen to it.
    }
    const bool restored = rebuild(folder, draft);
    const fs::path aside = keep_aside(file);
    draft.move_to(file);
    return fmt::format("{} was damaged and is kept as {}; {}", database_name,
                       formats::to_utf8(aside.filename()), what_took_its_place(restored));
}

}  // namespace snake::storage
