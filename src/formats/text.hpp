#pragma once

#include <charconv>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

// Every string in the game is UTF-8.

namespace snake::formats {

inline constexpr std::string_view utf8_bom = "\xEF\xBB\xBF";
inline constexpr std::string_view utf16_little_endian_bom = "\xFF\xFE";
inline constexpr std::string_view utf16_big_endian_bom = "\xFE\xFF";

bool starts_with_utf16_bom(std::string_view bytes);

/// A file's text, with "\n" for every kind of line end. It is UTF-16 if its byte-order mark says
/// so, and otherwise UTF-8. Throws `InputError` if it is no text at all.
/// Bytes that are not UTF-8 are kept, for the reader to refuse or replace.
std::string decode_text(std::string_view bytes, std::string_view file_name = "the file");

inline constexpr const char* utf8_advice = "the file must be saved as UTF-8";

bool is_utf8(std::string_view text);

/// Throws `InputError`, naming the fix.
void require_utf8(std::string_view text);

/// Puts U+FFFD in place of whatever is not UTF-8.
std::string replace_invalid_utf8(std::string_view text);

// Both count the characters that `replace_invalid_utf8` gives, not bytes.
std::size_t count_characters(std::string_view text);
std::string first_characters(std::string_view text, std::size_t count);

/// Lowers the ASCII letters only.
std::string lower_case(std::string_view text);

/// The length of the tab or space that `text` starts with, if any. No-break, ideographic and
/// zero-width spaces count, since mail, web pages and input methods put them where one is meant.
std::size_t space_size(std::string_view text);

/// With a plain space for each of those, or nothing for one of zero width.
std::string with_plain_spaces(std::string_view text);

/// Without the plain spaces and tabs at either end.
std::string_view trimmed(std::string_view text);

/// Replaces control characters with spaces, so that quoted input cannot break a message's line.
std::string one_line(std::string_view text);

/// The same for text from outside, which may not be UTF-8.
std::string valid_line(std::string_view text);

/// The start of some input, as one short line of valid UTF-8 that a message can quote.
std::string excerpt(std::string_view text);

// Each removes something from the start of `text` and returns it.
std::string_view take_front(std::string_view& text, std::size_t size);
std::string_view take_line(std::string_view& text);  ///< The line end is dropped.
std::string_view take_digits(std::string_view& text);
std::string_view take_character(std::string_view& text);  ///< Or one byte that starts none.

/// A decimal number that is the whole of `text` and fits the type.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value)
                                                                    : std::nullopt;
}

/// Likewise, but only from `least` to `most`.
template <typename Integer>
std::optional<Integer> parse_integer(std::string_view text, Integer least, Integer most) {
    const auto value = parse_integer<Integer>(text);
    return value && *value >= least && *value <= most ? value : std::nullopt;
}

// On Windows, `path` takes a plain string to be in the local code page.
std::filesystem::path to_path(std::string_view utf8);
std::string to_utf8(const std::filesystem::path& path);

}  // namespace snake::formats
