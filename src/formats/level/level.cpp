#include "formats/level/level.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/level/reading.hpp"

namespace snake::formats {
namespace {

struct LevelFormat {
    std::string_view extension;
    LevelReader read;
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

/// From the first that is not blank to the last. `plain` is `text` with plain spaces.
std::vector<LevelLine> level_lines(std::string_view text, std::string_view plain, int first_line) {
    std::vector<LevelLine> lines;
    for (int number = first_line; !text.empty(); ++number) {
        const LevelLine line{number, trimmed(take_line(plain)), take_line(text)};
        if (!line.is_blank() || (!lines.empty() && !line.typed.empty())) {
            lines.push_back(line);
        }
    }
    while (!lines.empty() && lines.back().is_blank()) {
        lines.pop_back();
    }
    return lines;
}

/// The lines with something in an old code page that is read. In a comment it does no harm.
std::vector<LevelLine> lines_not_in_utf8(std::string_view text, int first_line) {
    std::vector<LevelLine> lines;
    for (int number = first_line; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        if (!is_utf8(line) && !trimmed(line).starts_with(';')) {
            lines.push_back({number, line, line});
        }
    }
    return lines;
}

void warn_if_garbled(std::span<const LevelLine> not_in_utf8, std::string_view key,
                     std::string_view value, Level& level) {
    const auto line = std::ranges::find_if(not_in_utf8, [key](const LevelLine& each) {
        const std::string plain = with_plain_spaces(each.typed);
        return level_entry({each.number, plain}).value_or(LevelEntry{}).key == key;
    });
    if (line != not_in_utf8.end() && value.find("\uFFFD") != std::string_view::npos) {
        level.warnings.push_back(
            fmt::format("{}: the {} cannot be read: {}", line->number, key, utf8_advice));
    }
}

}  // namespace

std::string level_name_from(std::string_view file_name, std::string_view extension) {
    file_name.remove_prefix(file_name.find_last_of("/\\") + 1);
    const std::string stem =
        as_level_name(file_name.substr(0, file_name.size() - extension.size()));
    return stem.empty() ? std::string(extension) : stem;
}

std::vector<BotKind> rivals_of(const Setup& setup) {
    std::vector<BotKind> rivals;
    for (const Player& player : players_of(setup)) {
        if (const auto* bot = std::get_if<BotKind>(&player);
            bot != nullptr && *bot <= BotKind::hard) {
            rivals.push_back(*bot);
        }
    }
    return rivals;
}

void seat_rivals(Setup& setup, std::span<const BotKind> rivals) {
    std::vector<Player> players{LocalPlayer::own_keys};
    players.insert(players.end(), rivals.begin(), rivals.end());
    seat_players(setup, players);
    if (rivals.empty()) {
        setup.players.clear();
    }
}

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
    Level level = read_level_text(decode_text(bytes, shown), format->read, shown);
    if (level.setup.level_name.empty()) {
        level.setup.level_name = level_name_from(file_name, format->extension);
    }
    return level;
}

Level read_level_text(std::string_view decoded, LevelReader read, std::string_view shown,
                      int first_line) {
    const std::vector<LevelLine> not_in_utf8 = lines_not_in_utf8(decoded, first_line);
    const std::string text = replace_invalid_utf8(decoded);
    const std::string plain = with_plain_spaces(text);
    const std::vector<LevelLine> lines = level_lines(text, plain, first_line);
    try {
        if (lines.empty()) {
            throw LevelError({}, "the file is empty");
        }
        Level level = read(lines);
        warn_if_garbled(not_in_utf8, "name", level.setup.level_name, level);
        warn_if_garbled(not_in_utf8, "author", level.author, level);
        for (std::string& warning : level.warnings) {
            warning = one_line(fmt::format("{}:{}", shown, warning));
        }
        return level;
    } catch (const LevelError& error) {
        const bool garbled =
            std::ranges::count(not_in_utf8, error.line_number(), &LevelLine::number) > 0;
        throw InputError("{}:{}: {}{}", shown, error.line_number(), error.what(),
                         garbled ? fmt::format("; {}", utf8_advice) : "");
    }
}

}  // namespace snake::formats
