#include "formats/level/level.hpp"

#include <array>

#include "formats/level/reading.hpp"

namespace snake::formats {
namespace {

struct LevelFormat {
    std::string_view extension;
    Level (*read)(std::span<const LevelLine> lines);
};

constexpr std::array level_formats{LevelFormat{level_extension, read_native_level},
                                   LevelFormat{".gnl", read_nibbles_level},
                                   LevelFormat{".nsnake", read_nsnake_level}};

std::optional<LevelFormat> level_format_of(std::string_view file_name) {
    const std::string name = lower_case(file_name);
    for (const LevelFormat& format : level_formats) {
        if (name.ends_with(format.extension)) {
            return format;
        }
    }
    return std::nullopt;
}

std::string level_name_from(std::string_view file_name, std::string_view extension) {
    file_name.remove_prefix(file_name.find_last_of("/\\") + 1);
    const std::string stem =
        as_level_name(file_name.substr(0, file_name.size() - extension.size()));
    return stem.empty() ? std::string(extension) : stem;
}

std::vector<LevelLine> level_lines(std::string_view text) {
    std::vector<LevelLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        if (const std::string_view content = trimmed(take_line(text)); !content.empty()) {
            lines.push_back({number, content});
        }
    }
    return lines;
}

}  // namespace

bool is_level_file(std::string_view file_name) {
    return level_format_of(file_name).has_value();
}

bool is_native_level_file(std::string_view file_name) {
    return lower_case(file_name).ends_with(level_extension);
}

Level read_level(std::string_view bytes, std::string_view file_name) {
    const std::string shown = replace_invalid_utf8(file_name);
    const auto format = level_format_of(file_name);
    if (!format) {
        throw InputError("{}: a level's name must end in .snakelevel, .gnl or .nsnake", shown);
    }
    if (bytes.size() > max_level_bytes) {
        throw InputError("{}: a level can be at most 1 MB", shown);
    }
    const std::string text = replace_invalid_utf8(decode_text(bytes, shown));
    const std::vector<LevelLine> lines = level_lines(text);
    try {
        if (lines.empty()) {
            throw LevelError({}, "the file is empty");
        }
        Level level = format->read(lines);
        if (level.setup.level_name.empty()) {
            level.setup.level_name = level_name_from(file_name, format->extension);
        }
        return level;
    } catch (const LevelError& error) {
        throw InputError("{}:{}: {}", shown, error.line_number(), error.what());
    }
}

}  // namespace snake::formats
