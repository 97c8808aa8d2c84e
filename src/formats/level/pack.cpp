#include "formats/level/pack.hpp"

#include <optional>
#include <utility>

#include "formats/level/reading.hpp"
#include "formats/level/symbols.hpp"

namespace snake::formats {
namespace {

constexpr std::string_view pack_signature = "snakepack";
constexpr std::string_view pack_ending = "end of pack";
constexpr int pack_format = 1;

/// Finds where each level lies, so that a fault of the whole is told before any is read.
class PackOutline {
public:
    struct Section {
        int first_line = 0;
        std::string text;
    };

    /// Lines before the first and after the last are no part of the pack.
    explicit PackOutline(std::string_view text) {
        LevelLine line;
        std::string plain;
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view typed = take_line(text);
            plain = with_plain_spaces(typed);
            line = {number, trimmed(plain), typed};
            if (!has_begun_) {
                look_for_start(line);
            } else if (lower_case(line.text) == pack_ending) {
                if (sections.empty()) {
                    throw LevelError(line, "the pack has no levels");
                }
                return;
            } else {
                add(line);
            }
        }
        if (!has_begun_) {
            throw LevelError({}, "it is no level pack, which begins with '{} {}'", pack_signature,
                             pack_format);
        }
        throw LevelError(line, "the pack is cut short: its last line must be '{}'", pack_ending);
    }

    Pack pack;  ///< With no levels yet.
    std::vector<Section> sections;

private:
    void look_for_start(const LevelLine& line) {
        const int version = version_after(pack_signature, line.text).value_or(0);
        if (version > pack_format) {
            throw LevelError(line,
                             "this pack is in format {}, which needs a newer version of the game",
                             version);
        }
        has_begun_ = version > 0;
    }

    void add(const LevelLine& line) {
        if (version_after(symbols::signature, line.text)) {
            if (sections.size() == max_pack_levels) {
                throw LevelError(line, "a pack holds at most {} levels", max_pack_levels);
            }
            sections.push_back({line.number});
        }
        if (!sections.empty()) {
            sections.back().text.append(line.typed) += '\n';
        } else if (!line.is_blank() && !line.is_comment()) {
            read_heading(line);
        }
    }

    void read_heading(const LevelLine& line) {
        const std::string key = level_entry(line).value_or(LevelEntry{}).key;
        if (key != "name" && key != "author") {
            throw LevelError(
                line, "before its first level a pack has only 'name:' and 'author:', not '{}'",
                excerpt(line.text));
        }
        if (!is_utf8(line.typed)) {
            throw LevelError(line, "the {} cannot be read: {}", key, utf8_advice);
        }
        (key == "name" ? pack.name : pack.author) =
            as_level_name(with_plain_spaces(typed_name(line)));
    }

    bool has_begun_ = false;
};

PackOutline outline_of(std::string_view bytes, const std::string& shown) {
    if (bytes.size() > max_pack_bytes) {
        throw InputError("{}: a pack can be at most {} MB", shown, max_pack_bytes >> 20U);
    }
    try {
        return PackOutline(decode_text(bytes, shown));
    } catch (const LevelError& error) {
        throw InputError("{}:{}: {}", shown, error.line_number(), error.what());
    }
}

}  // namespace

bool is_pack_file(std::string_view file_name) {
    return lower_case(file_name).ends_with(pack_extension);
}

Pack read_pack(std::string_view bytes, std::string_view file_name) {
    const std::string shown = replace_invalid_utf8(file_name);
    PackOutline outline = outline_of(bytes, shown);
    Pack pack = std::move(outline.pack);
    if (pack.name.empty()) {
        pack.name = level_name_from(shown, is_pack_file(shown) ? pack_extension : "");
    }
    for (const PackOutline::Section& section : outline.sections) {
        Level level = read_level_text(section.text, read_native_level, shown, section.first_line);
        if (level.setup.level_name.empty()) {
            level.setup.level_name = std::to_string(pack.levels.size() + 1);
        }
        pack.levels.push_back(std::move(level));
    }
    return pack;
}

std::string write_pack(const Pack& pack) {
    if (pack.levels.empty() || pack.levels.size() > max_pack_levels) {
        throw InputError("a pack holds 1 to {} levels, and this would have {}", max_pack_levels,
                         pack.levels.size());
    }
    std::string text = fmt::format("{} {}\n", pack_signature, pack_format);
    for (const auto& [key, value] : {std::pair{"name", pack.name}, {"author", pack.author}}) {
        if (const std::string tidy = as_level_name(with_plain_spaces(value)); !tidy.empty()) {
            text += fmt::format("{}: {}\n", key, tidy);
        }
    }
    for (const Level& level : pack.levels) {
        text.append("\n").append(write_level(level));
    }
    text += fmt::format("\n{}\n", pack_ending);
    if (text.size() > max_pack_bytes) {
        throw InputError("a pack can be at most {} MB; leave some levels out",
                         max_pack_bytes >> 20U);
    }
    return text;
}

}  // namespace snake::formats
