#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "formats/decode.hpp"
#include "formats/level/keys.hpp"
#include "formats/level/map.hpp"
#include "formats/level/readers.hpp"
#include "formats/level/syntax.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

struct ListedWarp {
    Warp warp;
    LevelLine line;
};

/// What the lines above the map say.
struct LevelHeader {
    Level level;
    std::map<Cell, ListedWarp> listed_warps;  ///< By entry.
    std::set<std::string> keys;
};

void check_level_version(const LevelLine& line) {
    using level_syntax::signature;
    const std::string text = lower_case(line.text);
    const auto version =
        text.starts_with(signature)
            ? parse_integer<int>(trimmed(std::string_view(text).substr(signature.size())))
            : std::nullopt;
    if (!version || *version < 1) {
        throw LevelError(line, fmt::format("a level begins with '{} {}', not '{}'", signature,
                                           level_syntax::version, excerpt(line.text)));
    }
    if (*version > level_syntax::version) {
        throw LevelError(line, fmt::format("this level is in format {}, which needs a newer "
                                           "version of the game",
                                           *version));
    }
}

bool opens_map(const LevelLine& line) {
    const auto entry = level_entry(line);
    return entry && entry->key == "map";
}

void read_header_line(const LevelLine& line, LevelHeader& header) {
    const auto entry = level_entry(line);
    if (!entry) {
        throw LevelError(
            line, fmt::format("expected 'key: value' or 'map:', not '{}'", excerpt(line.text)));
    }
    try {
        if (entry->key == "warp") {
            const Warp warp = read_listed_warp(entry->before_comment());
            if (!header.listed_warps.emplace(warp.entry, ListedWarp{warp, line}).second) {
                throw InputError("an earlier line has this entry too");
            }
        } else if (header.keys.insert(entry->key).second) {
            read_level_key(*entry, header.level);
        } else {
            throw InputError("an earlier line has this key too");
        }
    } catch (const InputError& error) {
        throw LevelError(line, fmt::format("{}: {}", excerpt(entry->key), error.what()));
    }
}

Warp take_listed_warp(const LevelMap& map, Cell entry, LevelHeader& header) {
    const auto node = header.listed_warps.extract(entry);
    if (!node) {
        map.refuse(entry, fmt::format("this '{}' needs a line 'warp: {},{} > x,y'",
                                      level_syntax::listed_warp, entry.x, entry.y));
    }
    const ListedWarp& listed = node.mapped();
    if (!map.size().contains(listed.warp.exit.value_or(entry))) {
        throw LevelError(listed.line, "warp: the exit is off the map");
    }
    return listed.warp;
}

void read_native_map(const LevelMap& map, LevelHeader& header) {
    Setup& setup = header.level.setup;
    WarpLetters letters;
    for (const MapSymbol& symbol : map.symbols()) {
        const char sign = symbol.text == "V" ? 'v' : symbol.text.front();
        if (sign == level_syntax::wall) {
            setup.walls.push_back(symbol.cell);
        } else if (sign == level_syntax::random_warp) {
            setup.warps.push_back({symbol.cell, std::nullopt});
        } else if (sign == level_syntax::listed_warp) {
            setup.warps.push_back(take_listed_warp(map, symbol.cell, header));
        } else if (const auto way = level_syntax::starts.find(sign); way < directions.size()) {
            map.add_start(setup, {symbol.cell, directions[way]});
        } else if (symbol.is_in(level_syntax::warp_entries) ||
                   symbol.is_in(level_syntax::warp_exits)) {
            letters.add(sign, symbol.cell);
        } else if (sign != level_syntax::empty) {
            map.refuse(symbol.cell, fmt::format("'{}' is not one of . # ^ > v < ? * or a letter",
                                                excerpt(symbol.text)));
        }
    }
    std::ranges::copy(letters.join(map, WarpLetters::Lone::is_wrong),
                      std::back_inserter(setup.warps));
    if (!header.listed_warps.empty()) {
        throw LevelError(header.listed_warps.begin()->second.line,
                         fmt::format("warp: the map has no '{}' at this entry; the top left is 0,0",
                                     level_syntax::listed_warp));
    }
}

}  // namespace

Level read_native_level(std::span<const LevelLine> lines) {
    std::vector<LevelLine> content(lines.begin(), lines.end());
    std::erase_if(content, [](const LevelLine& line) { return line.is_comment(); });
    check_level_version(content.empty() ? lines.front() : content.front());

    LevelHeader header;
    const auto opening = std::ranges::find_if(content, opens_map);
    std::for_each(content.begin() + 1, opening,
                  [&header](const LevelLine& line) { read_header_line(line, header); });
    if (opening == content.end()) {
        throw LevelError(lines.back(), "the file ends before a line 'map:'");
    }
    if (!level_entry(*opening).value_or(LevelEntry{}).before_comment().empty()) {
        throw LevelError(*opening, "the map's rows begin on the line after 'map:'");
    }
    const std::span<const LevelLine> rows(opening + 1, content.end());
    const auto late_key = std::ranges::find_if(
        rows, [](const LevelLine& row) { return level_entry(row).has_value(); });
    if (late_key != rows.end()) {
        throw LevelError(*late_key, "a line with ':' or '=' belongs above 'map:'");
    }

    const LevelMap map(*opening, rows);
    map.require_even_rows();
    header.level.setup.rules.board = map.size();
    read_native_map(map, header);
    map.require_playable(header.level.setup);
    return header.level;
}

}  // namespace snake::formats
