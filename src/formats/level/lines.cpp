#include "formats/level/lines.hpp"

#include "formats/decode.hpp"
#include "formats/level/level.hpp"
#include "formats/text.hpp"

namespace snake::formats {

std::vector<LevelLine> level_lines(std::string_view text) {
    std::vector<LevelLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        if (const std::string_view content = trimmed(take_line(text)); !content.empty()) {
            lines.push_back({number, content});
        }
    }
    return lines;
}

std::optional<LevelEntry> level_entry(const LevelLine& line) {
    const std::size_t separator = line.text.find_first_of(":=");
    if (separator == std::string_view::npos) {
        return std::nullopt;
    }
    return LevelEntry{lower_case(trimmed(line.text.substr(0, separator))),
                      trimmed(line.text.substr(separator + 1))};
}

std::string as_level_name(std::string_view text) {
    const std::string line = one_line(replace_stray_bytes(text));
    return std::string(trimmed(first_characters(trimmed(line), max_level_name)));
}

}  // namespace snake::formats
