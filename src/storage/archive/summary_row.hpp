#pragma once

#include "formats/replay/file.hpp"
#include "storage/archive/records.hpp"
#include "storage/archive/schema.hpp"
#include "storage/archive/sqlite.hpp"

// The columns that scores and saves share.

namespace snake::storage {

inline constexpr std::string_view result_columns =
    "phase, score, length, steps, microseconds, player, date";

inline void bind_result(sql::Statement& statement, const Summary& summary) {
    statement.bind(summary.phase);
    statement.bind(summary.score);
    statement.bind(summary.length);
    statement.bind(summary.steps);
    statement.bind(summary.time.count());
    statement.bind(summary.player);
    statement.bind(summary.date.time_since_epoch().count());
}

/// Takes the columns `setup` and `assisted`, then the `result_columns`. Throws `InputError`.
inline Summary read_summary(sql::Statement& row) {
    Summary summary;
    summary.setup = formats::read_setup(row.text(), database_name);
    summary.assisted = row.integer<bool>();
    summary.phase = row.integer<Phase>();
    summary.score = row.integer<int>();
    summary.length = row.integer<int>();
    summary.steps = row.integer();
    summary.time = std::chrono::microseconds(row.integer());
    summary.player = row.text();
    summary.date = formats::Date(std::chrono::seconds(row.integer()));
    return summary;
}

}  // namespace snake::storage
