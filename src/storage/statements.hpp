#pragma once

#include <cstdint>
#include <string>
#include <type_traits>

#include <SQLiteCpp/Database.h>

namespace snake::storage::queries {

using SQLite::Database;
using SQLite::Statement;

/// Fills each `?` with the next value: a string, an integer or an enum.
template <typename... Values>
Statement prepare(Database& database, const std::string& sql, const Values&... values) {
    Statement statement(database, sql);
    int parameter = 0;
    const auto bind = [&]<typename Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, std::string>) {
            statement.bind(++parameter, value);
        } else {
            statement.bind(++parameter, static_cast<std::int64_t>(value));
        }
    };
    (bind(values), ...);
    return statement;
}

/// A column of the current row. NULL reads as zero or empty.
template <typename Value = std::int64_t>
Value column(const Statement& row, const char* name) {
    if constexpr (std::is_same_v<Value, std::string>) {
        return row.getColumn(name).getString();
    } else {
        return static_cast<Value>(row.getColumn(name).getInt64());
    }
}

}  // namespace snake::storage::queries
