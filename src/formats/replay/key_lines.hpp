#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/replay/value_text.hpp"

// The `key value` lines that a replay is made of. Errors name the cause but not the file.

namespace snake::formats {

/// Undoes what mail and editors do: no blank lines, no spaces around a line, "\n" after each, and
/// lower case up to a line's first quotation mark.
std::string normalise_lines(std::string_view text);

std::string key_line(std::string_view key, std::string_view value);

/// A value without spaces, cut into short lines that each repeat the key. Empty for an empty one.
std::string long_key_lines(std::string_view key, std::string_view value);

[[noreturn]] void refuse_value(std::string_view key, std::string_view value);

/// Lines not yet understood. Each reader takes the keys that it knows.
class KeyLines {
public:
    explicit KeyLines(std::string_view normalised);

    /// Refuses a key that is on several lines.
    std::optional<std::string> take(std::string_view key);
    std::string take_required(std::string_view key);

    /// Returns whether the key is there, and leaves `value` alone if not.
    template <typename Type>
    bool take_into(std::string_view key, Type& value) {
        const std::optional<std::string> text = take(key);
        if (text && !from_text(*text, value)) {
            refuse_value(key, *text);
        }
        return text.has_value();
    }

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
