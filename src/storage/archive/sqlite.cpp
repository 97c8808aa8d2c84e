#include "storage/archive/sqlite.hpp"

#include <sqlite3.h>

#include "formats/text.hpp"

namespace snake::storage::sql {
namespace {

constexpr int lock_patience_ms = 10'000;

void check(sqlite3* connection, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) {
        return;
    }
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB) {
        throw Damaged(sqlite3_errstr(result));
    }
    if (result == SQLITE_ERROR) {
        // The game's statements are fixed, so it is the file's tables that are not as they were.
        throw Damaged(sqlite3_errmsg(connection));
    }
    if (result == SQLITE_READONLY) {
        throw Error("it is read-only");
    }
    throw Error(sqlite3_errstr(result));
}

/// SQLite takes a null pointer for NULL, and an empty view may hold one.
const char* start_of(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

}  // namespace

Statement::Statement(sqlite3* connection, std::string_view text) : connection_(connection) {
    sqlite3_stmt* statement = nullptr;
    check(connection, sqlite3_prepare_v2(connection, text.data(), static_cast<int>(text.size()),
                                         &statement, nullptr));
    statement_.reset(statement);
}

void Statement::Finalize::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

void Statement::bind_integer(std::int64_t value) {
    check(connection_, sqlite3_bind_int64(statement_.get(), ++parameter_, value));
}

void Statement::bind(std::string_view text) {
    check(connection_, sqlite3_bind_text64(statement_.get(), ++parameter_, start_of(text),
                                           text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
    check(connection_, sqlite3_bind_blob64(statement_.get(), ++parameter_, start_of(blob.bytes),
                                           blob.bytes.size(), SQLITE_TRANSIENT));
}

bool Statement::next_row() {
    column_ = 0;
    const int result = sqlite3_step(statement_.get());
    check(connection_, result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::next_integer() {
    return sqlite3_column_int64(statement_.get(), column_++);
}

std::string Statement::text() {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++));
    return bytes == nullptr ? std::string() : std::string(bytes, size);
}

Connection::Connection() {
    open(":memory:", SQLITE_OPEN_READWRITE);
}

Connection::Connection(const std::filesystem::path& file, Access access) {
    const int flags = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    // Absolute, or a folder named "file:..." would be taken for a URI.
    open(formats::to_utf8(std::filesystem::absolute(file)),
         access == Access::create ? flags | SQLITE_OPEN_CREATE : flags);
}

void Connection::open(const std::string& name, int flags) {
    sqlite3* connection = nullptr;
    const int result = sqlite3_open_v2(name.c_str(), &connection, flags, nullptr);
    connection_.reset(connection);
    check(connection, result);
    sqlite3_busy_timeout(connection, lock_patience_ms);
}

void Connection::Close::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Connection::run_script(const char* statements) {
    check(connection_.get(),
          sqlite3_exec(connection_.get(), statements, nullptr, nullptr, nullptr));
}

void Connection::copy_from(Connection& source) {
    sqlite3_backup* copy =
        sqlite3_backup_init(connection_.get(), "main", source.connection_.get(), "main");
    if (copy == nullptr) {
        throw Error(sqlite3_errmsg(connection_.get()));
    }
    const int result = sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    check(connection_.get(), result);
}

Transaction::Transaction(Connection& connection, Access access) : connection_(connection) {
    connection.run(access == Access::read ? "BEGIN" : "BEGIN IMMEDIATE");
}

Transaction::~Transaction() {
    sqlite3* connection = connection_.connection_.get();
    if (sqlite3_get_autocommit(connection) == 0) {
        sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

}  // namespace snake::storage::sql
