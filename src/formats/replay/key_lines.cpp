#include <utility>

#include "formats/bytes.hpp"
#include "formats/input_error.hpp"
#include "formats/replay/sections.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr std::size_t max_keys = 100;
constexpr std::size_t long_value_columns = 64;  // Mail leaves lines of up to 72 alone.

std::optional<std::string> unquoted(std::string_view text) {
    if (!text.starts_with('"') || text.find('"', 1) != text.size() - 1) {
        return std::nullopt;
    }
    text = text.substr(1, text.size() - 2);
    std::string bytes(take_front(text, text.find('%')));
    while (!text.empty()) {
        const std::string_view hex = take_front(text, 3).substr(1);
        const auto byte = from_hex(hex);
        if (hex.empty() || !byte) {
            return std::nullopt;
        }
        bytes += *byte;
        bytes += take_front(text, text.find('%'));
    }
    return replace_invalid_utf8(bytes);
}

}  // namespace

std::string normalise_lines(std::string_view text) {
    std::string normalised;
    normalised.reserve(text.size() + 1);
    while (!text.empty()) {
        std::string_view line = trimmed(take_line(text));
        if (!line.empty()) {
            normalised += lower_case(take_front(line, line.find('"')));
            normalised += line;
            normalised += '\n';
        }
    }
    return normalised;
}

std::string quoted_key_line(std::string_view key, std::string_view value) {
    std::string escaped;
    for (const char letter : replace_invalid_utf8(value)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || letter == '\x7f' || letter == '"' || letter == '%') {
            escaped += fmt::format("%{:02X}", byte);
        } else {
            escaped += letter;
        }
    }
    return fmt::format("{} \"{}\"\n", key, escaped);
}

std::string long_key_lines(std::string_view key, std::string_view value) {
    std::string lines;
    while (!value.empty()) {
        lines += fmt::format("{} {}\n", key, take_front(value, long_value_columns));
    }
    return lines;
}

void refuse_value(std::string_view key, std::string_view value) {
    throw InputError("'{}' is not a value for {}", excerpt(value), key);
}

KeyLines::KeyLines(std::string_view normalised) {
    while (!normalised.empty()) {
        std::string_view line = take_line(normalised);
        Value& value = values_[std::string(take_front(line, line.find_first_of(" \t")))];
        value.text += trimmed(line);
        ++value.lines;
        if (values_.size() > max_keys) {
            throw InputError("it has over {} different keys", max_keys);
        }
    }
}

std::optional<std::string> KeyLines::take(std::string_view key) {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return std::nullopt;
    }
    if (found->second.lines > 1) {
        throw InputError("it has more than one '{}' line", key);
    }
    return take_long(key);
}

std::string KeyLines::take_required(std::string_view key) {
    if (auto value = take(key)) {
        return std::move(*value);
    }
    throw InputError("it has no '{}' line", key);
}

std::optional<std::string> KeyLines::take_quoted(std::string_view key) {
    const auto text = take(key);
    return text ? std::optional(value_or_refuse(unquoted(*text), key, *text)) : std::nullopt;
}

std::string KeyLines::take_long(std::string_view key) {
    auto node = values_.extract(std::string(key));
    return node ? std::move(node.mapped().text) : std::string();
}

void KeyLines::refuse_the_rest() const {
    if (!values_.empty()) {
        throw InputError("'{}' is unknown; it may need a newer version of the game",
                         excerpt(values_.begin()->first));
    }
}

}  // namespace snake::formats
