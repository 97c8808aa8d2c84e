#pragma once

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace snake::formats {

/// Lowers the ASCII letters only.
std::string lower_case(std::string_view text);

/// Without the spaces and tabs at either end.
std::string_view trimmed(std::string_view text);

/// Replaces control characters with spaces, so that quoted input cannot break a message's line.
std::string one_line(std::string_view text);

// Each removes something from the start of `text` and returns it.
std::string_view take_front(std::string_view& text, std::size_t size);
std::string_view take_line(
    std::string_view& text);  ///< The line end goes too, but is not returned.
std::string_view take_digits(std::string_view& text);

/// Whether a byte of UTF-8 is the first of its character.
constexpr bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

// Both count the characters of UTF-8, not its bytes.
std::size_t count_characters(std::string_view text);
std::string first_characters(std::string_view text, std::size_t count);

/// A decimal number that is the whole of `text` and fits the type.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                    : std::nullopt;
}

// Every string in the game is UTF-8, but on Windows `path` takes a plain string to be in the
// local code page.
std::filesystem::path to_path(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

}  // namespace snake::formats
