#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::formats {

/// A line of a level file that is not blank, without the spaces around it.
struct LevelLine {
    int number = 1;
    std::string_view text;

    bool is_comment() const { return text.starts_with(';'); }
};

/// A cause and its line. `read_level` adds the file's name.
class LevelError : public InputError {
public:
    LevelError(const LevelLine& line, const std::string& cause)
        : InputError(cause), line_number_(line.number) {}

    int line_number() const { return line_number_; }

private:
    int line_number_;
};

std::vector<LevelLine> level_lines(std::string_view text);

struct LevelEntry {
    std::string key;  ///< In lower case.
    std::string_view value;

    std::string_view before_comment() const { return trimmed(value.substr(0, value.find(';'))); }
};

/// Splits `key: value` or `key = value`.
std::optional<LevelEntry> level_entry(const LevelLine& line);

/// Any text as a level's name: one trimmed line of at most `max_level_name` characters.
std::string as_level_name(std::string_view text);

}  // namespace snake::formats
