#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace snake::formats {

inline constexpr std::size_t max_statement_bytes = std::size_t{8} * 1024;
inline constexpr std::size_t max_toml_nesting = 16;  ///< Of brackets and dots, in one statement.

/// For a Windows path in double quotes.
inline constexpr const char* backslash_advice =
    "a backslash needs 'single quotes' around the text, or write / instead";

/// The length of the space or comment that `text` starts with, if any.
std::size_t toml_blank_size(std::string_view text);

/// The heading or `key = value` that `text` starts with, byte for byte as long as its source, but
/// with comments and unusual spaces blanked and all that is outside quotes in lower case. Throws
/// `InputError` for the commonest mistakes, in a player's words, and for those on which toml++ 3.3
/// asserts or has undefined behaviour.
std::string scan_toml_statement(std::string_view text);

}  // namespace snake::formats
