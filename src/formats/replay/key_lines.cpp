#include "formats/replay/key_lines.hpp"

#include <utility>

#include <fmt/core.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::size_t max_keys = 100;
constexpr std::size_t long_value_columns = 64;  // Mail leaves lines of up to 72 alone.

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

std::string key_line(std::string_view key, std::string_view value) {
    return fmt::format("{} {}\n", key, value);
}

std::string long_key_lines(std::string_view key, std::string_view value) {
    std::string lines;
    while (!value.empty()) {
        lines += key_line(key, take_front(value, long_value_columns));
    }
    return lines;
}

void refuse_value(std::string_view key, std::string_view value) {
    throw InputError(fmt::format("'{}' is not a value for {}", excerpt(value), key));
}

KeyLines::KeyLines(std::string_view normalised) {
    while (!normalised.empty()) {
        std::string_view line = take_line(normalised);
        Value& value = values_[std::string(take_front(line, line.find_first_of(blanks)))];
        value.text += trimmed(line);
        ++value.lines;
        if (values_.size() > max_keys) {
            throw InputError(fmt::format("it has over {} different keys", max_keys));
        }
    }
}

std::optional<std::string> KeyLines::take(std::string_view key) {
    const auto found = values_.find(key);
    if (found == values_.end()) {
        return std::nullopt;
    }
    if (found->second.lines > 1) {
        throw InputError(fmt::format("it has more than one '{}' line", key));
    }
    return take_long(key);
}

std::string KeyLines::take_required(std::string_view key) {
    if (auto value = take(key)) {
        return std::move(*value);
    }
    throw InputError(fmt::format("it has no '{}' line", key));
}

std::string KeyLines::take_long(std::string_view key) {
    auto node = values_.extract(std::string(key));
    return node ? std::move(node.mapped().text) : std::string();
}

void KeyLines::refuse_the_rest() const {
    if (!values_.empty()) {
        throw InputError(fmt::format("'{}' is unknown; it may need a newer version of the game",
                                     excerpt(values_.begin()->first)));
    }
}

}  // namespace snake::formats
