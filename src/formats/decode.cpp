#include "formats/decode.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

#include <fmt/core.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr char32_t replacement = 0xFFFD;

enum class ByteOrder { little, big };

bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    const int more = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    text += static_cast<char>(lead[more] | code >> (6 * more));
    for (int left = more - 1; left >= 0; --left) {
        text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
    }
}

/// The length of the character that `text` starts with, or 0 if that is not valid UTF-8.
std::size_t character_size(std::string_view text) {
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size == 0) {
        return 1;
    }
    if (size == 1 || size > 4 || size > text.size()) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if (starts_character(byte)) {
            return 0;
        }
        code = code << 6 | (byte & 0x3FU);
    }
    return code >= smallest[size] && code <= 0x10FFFF && !is_surrogate(code) ? size : 0;
}

/// Without a mark, UTF-16 shows by the high half of its first character. In all our formats that is
/// ASCII, or else one of the box-drawing characters of a Nibbles level.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    const auto is_high_half = [bytes](char byte) {
        constexpr char box_drawing = 0x25;
        return byte == '\0' || (byte == box_drawing && bytes.find('\0') != std::string_view::npos);
    };
    if (bytes.starts_with("\xFF\xFE") || is_high_half(bytes[1])) {
        return ByteOrder::little;
    }
    if (bytes.starts_with("\xFE\xFF") || is_high_half(bytes[0])) {
        return ByteOrder::big;
    }
    return std::nullopt;
}

std::string from_utf16(std::string_view bytes, ByteOrder order) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return order == ByteOrder::big ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() &&
            (unit_at(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
        }
        append_utf8(text, is_surrogate(code) ? replacement : code);
    }
    return text;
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

std::string decode_text(std::string_view bytes, std::string_view file_name) {
    return replace_stray_bytes(decode_keeping_stray_bytes(bytes, file_name));
}

std::string decode_keeping_stray_bytes(std::string_view bytes, std::string_view file_name) {
    const auto order = utf16_order(bytes);
    const std::string converted = order ? from_utf16(bytes, *order) : std::string();
    std::string_view text = order ? converted : bytes;
    if (text.find('\0') != std::string_view::npos || (order && bytes.size() % 2 != 0)) {
        throw InputError(fmt::format("{} is not text in UTF-8 or UTF-16", file_name));
    }
    while (text.starts_with(utf8_mark)) {
        text.remove_prefix(utf8_mark.size());
    }
    return with_plain_line_ends(text);
}

std::string replace_stray_bytes(std::string_view text) {
    std::string valid;
    valid.reserve(text.size());
    while (!text.empty()) {
        const std::size_t size = character_size(text);
        if (size == 0) {
            append_utf8(valid, replacement);
        }
        valid += text.substr(0, size);
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return valid;
}

std::string excerpt(std::string_view text) {
    std::size_t size = std::min<std::size_t>(text.size(), 48);
    while (size > 0 && size < text.size() && !starts_character(text[size])) {
        --size;
    }
    return one_line(replace_stray_bytes(text.substr(0, size))) + (size < text.size() ? "..." : "");
}

}  // namespace snake::formats
