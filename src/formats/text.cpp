#include "formats/text.hpp"

#include <algorithm>
#include <iterator>

#include <utf8.h>

#include "formats/input_error.hpp"

namespace snake::formats {
namespace {

constexpr std::string_view visible_spaces =
    "\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F\u3000";
constexpr std::string_view zero_width_spaces = "\u200B\u2060\uFEFF";

bool is_one_of(std::string_view character, std::string_view list) {
    return list.find(character) != std::string_view::npos;
}

/// Nothing if the bytes, which start with a byte-order mark, are not UTF-16.
std::optional<std::string> from_utf16(std::string_view bytes) {
    const std::size_t high = bytes.starts_with(utf16_big_endian_bom) ? 0 : 1;
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        units += static_cast<char16_t>((bytes[high] & 0xFF) << 8 | (bytes[1 - high] & 0xFF));
    }
    try {
        std::string text;
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        return bytes.empty() ? std::optional(text) : std::nullopt;
    } catch (const utf8::exception&) {
        return std::nullopt;
    }
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    char previous = '\0';
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') {
            plain += byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    return plain;
}

}  // namespace

bool starts_with_utf16_bom(std::string_view bytes) {
    return bytes.starts_with(utf16_little_endian_bom) || bytes.starts_with(utf16_big_endian_bom);
}

std::string decode_text(std::string_view bytes, std::string_view file_name) {
    const auto decoded = starts_with_utf16_bom(bytes) ? from_utf16(bytes) : std::string(bytes);
    if (!decoded || decoded->find('\0') != std::string::npos) {
        throw InputError(
            "{} is not text in UTF-8, or in UTF-16 with a byte-order mark; save it as UTF-8",
            file_name);
    }
    std::string_view text = *decoded;
    while (text.starts_with(utf8_bom)) {
        text.remove_prefix(utf8_bom.size());
    }
    return with_plain_line_ends(text);
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

void require_utf8(std::string_view text) {
    if (!is_utf8(text)) {
        throw InputError(utf8_advice);
    }
}

std::string replace_invalid_utf8(std::string_view text) {
    std::string valid;
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    return valid;
}

std::size_t count_characters(std::string_view text) {
    const std::string valid = replace_invalid_utf8(text);
    return utf8::distance(valid.begin(), valid.end());
}

std::string first_characters(std::string_view text, std::size_t count) {
    const std::string valid = replace_invalid_utf8(text);
    auto end = valid.begin();
    for (; count > 0 && end != valid.end(); --count) {
        utf8::next(end, valid.end());
    }
    return {valid.begin(), end};
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::size_t space_size(std::string_view text) {
    if (text.empty() || static_cast<unsigned char>(text.front()) < 0x80) {
        return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
    }
    const std::string_view character = take_character(text);
    const bool is_space = character.size() > 1 && (is_one_of(character, visible_spaces) ||
                                                   is_one_of(character, zero_width_spaces));
    return is_space ? character.size() : 0;
}

std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        if (const std::size_t size = space_size(text); size == 0) {
            plain += take_front(text, 1);
        } else if (!is_one_of(take_front(text, size), zero_width_spaces)) {
            plain += ' ';
        }
    }
    return plain;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' ' || byte == '\x7f'; }, ' ');
    return line;
}

std::string valid_line(std::string_view text) {
    return one_line(replace_invalid_utf8(text));
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t most_bytes = 48;
    const std::string valid = replace_invalid_utf8(text.substr(0, 2 * most_bytes));
    // A character that the cut splits is invalid, and so is left out.
    const std::string_view cut = std::string_view(valid).substr(0, most_bytes);
    return one_line(std::string(cut.begin(), utf8::find_invalid(cut.begin(), cut.end()))) +
           (valid.size() > most_bytes ? "..." : "");
}

std::string_view take_front(std::string_view& text, std::size_t size) {
    const std::string_view front = text.substr(0, size);
    text.remove_prefix(front.size());
    return front;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = take_front(text, text.find('\n'));
    take_front(text, 1);
    return line;
}

std::string_view take_digits(std::string_view& text) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return take_front(text, std::ranges::find_if_not(text, is_digit) - text.begin());
}

std::string_view take_character(std::string_view& text) {
    const std::string_view start = text.substr(0, 4);
    if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) {
        return take_front(text, 1);
    }
    std::string_view::iterator end = text.begin();
    utf8::next(end, text.end());
    return take_front(text, end - text.begin());
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace snake::formats
