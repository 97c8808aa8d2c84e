#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

struct sqlite3;
struct sqlite3_stmt;

// SQLite with destructors, exceptions and bound parameters.

namespace snake::storage::sql {

class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The file's content is at fault, rather than the disk or a lock.
class Damaged : public Error {
public:
    using Error::Error;
};

struct Blob {
    std::string_view bytes;
};

template <typename Type>
concept Integer = std::is_integral_v<Type> || std::is_enum_v<Type>;

class Statement {
public:
    Statement(sqlite3* connection, std::string_view text);

    /// Fills the next `?` with a copy of the value.
    void bind(Integer auto value) { bind_integer(static_cast<std::int64_t>(value)); }
    void bind(std::string_view text);
    void bind(Blob blob);

    /// Runs up to the next row, and returns whether there is one.
    bool next_row();

    // Both take the row's next column. NULL reads as zero or empty.
    template <Integer Type = std::int64_t>
    Type integer() {
        return static_cast<Type>(next_integer());
    }
    std::string text();

private:
    struct Finalize {
        void operator()(sqlite3_stmt* statement) const;
    };

    void bind_integer(std::int64_t value);
    std::int64_t next_integer();

    sqlite3* connection_;
    std::unique_ptr<sqlite3_stmt, Finalize> statement_;
    int parameter_ = 0;
    int column_ = 0;
};

enum class Access : std::uint8_t { read, write, create };

class Connection {
public:
    /// An empty database in memory.
    Connection();
    Connection(const std::filesystem::path& file, Access access);

    template <typename... Values>
    Statement query(std::string_view text, const Values&... values) {
        Statement statement(connection_.get(), text);
        (statement.bind(values), ...);
        return statement;
    }

    template <typename... Values>
    void run(std::string_view text, const Values&... values) {
        query(text, values...).next_row();
    }

    /// The first column of the first row, or zero.
    template <typename... Values>
    std::int64_t integer(std::string_view text, const Values&... values) {
        Statement statement = query(text, values...);
        return statement.next_row() ? statement.integer() : 0;
    }

    void run_script(const char* statements);

    /// Replaces all content with that of `source` at one moment.
    void copy_from(Connection& source);

private:
    friend class Transaction;

    struct Close {
        void operator()(sqlite3* connection) const;
    };

    void open(const std::string& name, int flags);

    std::unique_ptr<sqlite3, Close> connection_;
};

/// Rolls back unless committed.
class Transaction {
public:
    /// To write, it first waits for any other writer.
    Transaction(Connection& connection, Access access);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    void commit() { connection_.run("COMMIT"); }

private:
    Connection& connection_;
};

}  // namespace snake::storage::sql
