#include <algorithm>
#include <optional>
#include <string>

#include "formats/replay/sections.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

std::string_view without_quote_marks(std::string_view line) {
    while (const std::size_t size =
               line.starts_with('>') || line.starts_with('|') ? 1 : space_size(line)) {
        line.remove_prefix(size);
    }
    return line;
}

/// With one plain space for each run of any kind.
std::string singly_spaced(std::string_view text) {
    std::string plain = with_plain_spaces(text);
    const auto both_spaces = [](char left, char right) { return left == ' ' && right == ' '; };
    plain.erase(std::unique(plain.begin(), plain.end(), both_spaces), plain.end());
    return plain;
}

/// What follows `key` and a space, if the line starts so.
std::optional<std::string> value_after(std::string_view key, std::string_view line) {
    if (lower_case(line.substr(0, key.size())) != key || space_size(line.substr(key.size())) == 0) {
        return std::nullopt;
    }
    return std::string(trimmed(with_plain_spaces(line.substr(key.size()))));
}

}  // namespace

std::optional<std::string> cut_out_replay(std::string_view text) {
    std::optional<std::string> replay;
    while (!text.empty()) {
        const std::string_view line = without_quote_marks(take_line(text));
        if (const auto version = value_after("snakereplay", line);
            version && parse_integer<int>(*version)) {
            // Afresh, since a line of the letter may look like a first line too.
            replay.emplace();
        }
        if (replay) {
            replay->append(line) += '\n';
            if (value_after("checksum", line)) {
                break;
            }
        }
    }
    return replay;
}

std::string respaced(std::string_view text, Respacing where) {
    if (where == Respacing::none) {
        return std::string(text);
    }
    std::string result;
    while (!text.empty()) {
        std::string_view line = take_line(text);
        result += singly_spaced(take_front(line, line.find('"')));
        if (where == Respacing::outside_quotes) {
            result += take_front(line, line.rfind('"'));
        }
        result += with_plain_spaces(line);
        result += '\n';
    }
    return result;
}

}  // namespace snake::formats
