#include "storage/archive/save_queries.hpp"

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "storage/archive/summary_row.hpp"

namespace snake::storage::queries {
namespace {

/// A digit for each press: its place in `directions`.
std::string write_presses(const std::vector<Direction>& presses) {
    std::string digits;
    for (const Direction press : presses) {
        digits += static_cast<char>('0' + static_cast<int>(press));
    }
    return digits;
}

std::vector<Direction> read_presses(std::string_view digits) {
    std::vector<Direction> presses;
    for (const char digit : digits) {
        if (const auto place = static_cast<std::size_t>(digit - '0'); place < directions.size()) {
            presses.push_back(directions[place]);
        }
    }
    return presses;
}

SavedRound read_round(sql::Statement& row) {
    return {formats::read_replay(row.text(), database_name), read_presses(row.text())};
}

}  // namespace

void put_save(sql::Connection& database, const Save& save, const SavedRound& round) {
    if (save.kind == SaveKind::current) {
        database.run("UPDATE saves SET kind = ? WHERE kind = ? AND id != ?", SaveKind::set_aside,
                     SaveKind::current, save.id);
    }
    sql::Statement insert = database.query(
        fmt::format("INSERT OR REPLACE INTO saves (id, kind, name, queued, replay, setup, "
                    "assisted, {}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    result_columns),
        save.id, save.kind, save.name, write_presses(round.queued),
        sql::Blob{formats::write_replay(round.replay)}, formats::write_setup(save.summary.setup),
        save.summary.assisted);
    bind_result(insert, save.summary);
    insert.next_row();
}

void set_aside_current(sql::Connection& database) {
    database.run("UPDATE saves SET kind = ? WHERE kind = ?", SaveKind::set_aside,
                 SaveKind::current);
}

void delete_save(sql::Connection& database, SaveId id) {
    database.run("DELETE FROM saves WHERE id = ?", id);
}

void delete_unless_named(sql::Connection& database, SaveId id) {
    database.run("DELETE FROM saves WHERE id = ? AND kind != ?", id, SaveKind::named);
}

std::vector<Save> saves(sql::Connection& database) {
    sql::Statement rows = database.query(
        fmt::format("SELECT id, kind, name, setup, assisted, {} FROM saves ORDER BY sequence DESC",
                    result_columns));
    std::vector<Save> found;
    while (rows.next_row()) {
        try {
            found.push_back({rows.integer<SaveId>(), rows.integer<SaveKind>(), rows.text(),
                             read_summary(rows)});
        } catch (const formats::InputError&) {
            continue;  // Rules that only a later version knows must not hide the rest.
        }
    }
    return found;
}

std::optional<SavedRound> saved_round(sql::Connection& database, SaveId id) {
    sql::Statement row = database.query("SELECT replay, queued FROM saves WHERE id = ?", id);
    return row.next_row() ? std::optional(read_round(row)) : std::nullopt;
}

std::optional<std::pair<SaveId, SavedRound>> current_round(sql::Connection& database) {
    sql::Statement row = database.query(
        "SELECT id, replay, queued FROM saves WHERE kind = ? ORDER BY sequence DESC LIMIT 1",
        SaveKind::current);
    if (!row.next_row()) {
        return std::nullopt;
    }
    const auto id = row.integer<SaveId>();
    return std::pair(id, read_round(row));
}

}  // namespace snake::storage::queries
