#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace snake::formats {

inline constexpr std::size_t max_table_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t max_table_problems = 50;
inline constexpr std::size_t max_statement_bytes = std::size_t{8} * 1024;
inline constexpr int max_table_nesting = 16;  ///< Of brackets and dots, in one statement.

/// For a Windows path in double quotes.
inline constexpr const char* backslash_advice =
    "a backslash needs 'single quotes' around the text, or write / instead";

/// A TOML file as a flat list of values.
struct Table {
    /// `std::monostate` stands for the kinds that no format of ours uses, such as dates.
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string,
                               std::vector<std::string>>;

    struct Entry {
        Value value;
        int line = 0;
        std::size_t begin = 0;  ///< Where the value stands in `text`.
        std::size_t end = 0;
    };

    /// By dotted key in lower case, such as "sound.music".
    std::map<std::string, Entry, std::less<>> entries;

    /// One message, with file and line, for each line that is not TOML and was left out.
    std::vector<std::string> problems;

    /// The file as it was read, decoded.
    std::string text;

    /// Where in `text` each section's last line ends. The part above all headings is "".
    std::map<std::string, std::size_t, std::less<>> section_ends;
};

/// Reads TOML as people save it: UTF-8 or UTF-16, with or without a byte-order mark, CRLF, and
/// `true` and `false` in any letter case. Throws `InputError` if the bytes are no such file at all,
/// or are beyond `max_table_bytes` or `max_table_problems`.
Table read_table(std::string_view bytes, std::string_view file_name);

}  // namespace snake::formats
