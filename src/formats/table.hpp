#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace snake::formats {

/// A TOML file as a flat list of values.
struct Table {
    /// `std::monostate` stands for the kinds that no format of ours uses, such as dates.
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string,
                               std::vector<std::string>>;

    struct Entry {
        Value value;
        int line = 0;
    };

    /// By dotted key in lower case, such as "sound.music".
    std::map<std::string, Entry, std::less<>> entries;

    /// One message, with file and line, for each line that is not TOML and was left out.
    std::vector<std::string> problems;
};

/// Reads TOML as people save it: UTF-8 or UTF-16, with or without a byte-order mark, CRLF, and
/// `true` and `false` in any letter case. Throws `InputError` if the bytes are no such file at all.
Table read_table(std::string_view bytes, std::string_view file_name);

}  // namespace snake::formats
