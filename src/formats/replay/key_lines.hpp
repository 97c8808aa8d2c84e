#pragma once

#include <concepts>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text.hpp"

// The `key value` lines that a replay is made of. Errors name the cause but not the file.

namespace snake::formats {

/// Undoes what mail and editors do: no blank lines, no spaces around a line, "\n" after each, and
/// lower case up to a line's first quotation mark.
std::string normalise_lines(std::string_view text);

std::string key_line(std::string_view key, std::string_view value);

/// A value without spaces, cut into short lines that each repeat the key. Empty for an empty one.
std::string long_key_lines(std::string_view key, std::string_view value);

/// Removes the digits that `text` starts with and returns them.
std::string_view take_digits(std::string_view& text);

[[noreturn]] void refuse_value(std::string_view key, std::string_view value);

// A value's text. `from_text` returns whether it understood.

std::string to_text(bool value);
bool from_text(std::string_view text, bool& value);

/// In quotation marks, on one line whatever it holds.
std::string to_text(const std::string& value);
bool from_text(std::string_view text, std::string& value);

template <std::integral Integer>
std::string to_text(Integer value) {
    return std::to_string(value);
}

template <std::integral Integer>
bool from_text(std::string_view text, Integer& value) {
    const auto parsed = parse_integer<Integer>(text);
    value = parsed.value_or(value);
    return parsed.has_value();
}

/// Lines not yet understood. Each reader takes the keys that it knows.
class KeyLines {
public:
    explicit KeyLines(std::string_view normalised);

    /// Refuses a key that is on several lines.
    std::optional<std::string> take(std::string_view key);
    std::string take_required(std::string_view key);

    /// What `long_key_lines` was given.
    std::string take_long(std::string_view key);

    void refuse_the_rest() const;

private:
    struct Value {
        std::string text;
        std::size_t lines = 0;
    };

    std::map<std::string, Value, std::less<>> values_;
};

}  // namespace snake::formats
