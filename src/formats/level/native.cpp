#include <algorithm>
#include <iterator>

#include <fmt/ranges.h>

#include "formats/level/header.hpp"
#include "formats/level/reading.hpp"

// The game's own format, `.snakelevel`.

namespace snake::formats {
namespace {

constexpr std::string_view level_signature = "snakelevel";
constexpr int level_format_version = 1;

namespace symbols {
constexpr char empty = '.';
constexpr char wall = '#';
constexpr char random_warp = '?';
constexpr char listed_warp = '*';  ///< Its exit is on a `warp` line.

constexpr std::string_view starts = "^>v<";  ///< In the order of `Direction`.
constexpr std::string_view warp_entries = "ABCDEFGHIJKLMNOPQRSTUWXYZ";
constexpr std::string_view warp_exits = "abcdefghijklmnopqrstuwxyz";
}  // namespace symbols

void check_level_version(const LevelLine& line) {
    const std::string text = lower_case(line.text);
    const auto version =
        text.starts_with(level_signature)
            ? parse_integer<int>(trimmed(std::string_view(text).substr(level_signature.size())))
            : std::nullopt;
    if (!version || *version < 1) {
        throw LevelError(line, "a level begins with '{} {}', not '{}'", level_signature,
                         level_format_version, excerpt(line.text));
    }
    if (*version > level_format_version) {
        throw LevelError(line,
                         "this level is in format {}, which needs a newer "
                         "version of the game",
                         *version);
    }
}

bool opens_map(const LevelLine& line) {
    const auto entry = level_entry(line);
    return entry && entry->key == "map";
}

Warp take_listed_warp(const LevelMap& map, Cell entry, LevelHeader& header) {
    const auto node = header.listed_warps.extract(entry);
    if (!node) {
        map.refuse(entry, "this '{}' needs a line 'warp: {},{} > x,y'", symbols::listed_warp,
                   entry.x, entry.y);
    }
    const LevelHeader::ListedWarp& listed = node.mapped();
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
        if (sign == symbols::wall) {
            setup.walls.push_back(symbol.cell);
        } else if (sign == symbols::random_warp) {
            setup.warps.push_back({symbol.cell, std::nullopt});
        } else if (sign == symbols::listed_warp) {
            setup.warps.push_back(take_listed_warp(map, symbol.cell, header));
        } else if (const auto way = symbols::starts.find(sign); way < directions.size()) {
            map.add_start(setup, {symbol.cell, directions[way]});
        } else if (symbol.is_in(symbols::warp_entries) || symbol.is_in(symbols::warp_exits)) {
            letters.add(sign, symbol.cell);
        } else if (sign != symbols::empty) {
            map.refuse(symbol.cell, "'{}' is not one of . # ^ > v < ? * or a letter",
                       excerpt(symbol.text));
        }
    }
    std::ranges::copy(letters.join(map, WarpLetters::LoneCapital::is_wrong),
                      std::back_inserter(setup.warps));
    if (!header.listed_warps.empty()) {
        throw LevelError(header.listed_warps.begin()->second.line,
                         "warp: the map has no '{}' at this entry; the top left is 0,0",
                         symbols::listed_warp);
    }
}

class MapDrawing {
public:
    explicit MapDrawing(BoardSize size)
        : size_(size), rows_(size.height, std::string(size.width, symbols::empty)) {}

    char& operator[](Cell cell) {
        if (!size_.contains(cell)) {
            throw InputError("the cell {},{} is off the map", cell.x, cell.y);
        }
        return rows_[cell.y][cell.x];
    }

    void put(Cell cell, char sign) {
        char& drawn = (*this)[cell];
        if (drawn != symbols::empty && drawn != sign) {
            throw InputError("two things lie on the cell {},{}", cell.x, cell.y);
        }
        drawn = sign;
    }

    std::string text() const { return fmt::format("{}\n", fmt::join(rows_, "\n")); }

private:
    BoardSize size_;
    std::vector<std::string> rows_;
};

/// Gives warps letters while there are any, and returns the `warp` lines of the others.
std::string draw_warps(const std::vector<Warp>& warps, MapDrawing& drawing) {
    std::map<Cell, Cell> exits;
    for (const Warp& warp : warps) {
        drawing.put(warp.entry, warp.exit ? symbols::listed_warp : symbols::random_warp);
        if (warp.exit) {
            exits.emplace(warp.entry, *warp.exit);
        }
    }
    std::string lines;
    std::size_t letters_used = 0;
    for (const auto& [entry, exit] : exits) {
        if (drawing[entry] != symbols::listed_warp) {
            continue;  // The far end of a pair.
        }
        const bool letter_left = letters_used < symbols::warp_entries.size();
        const bool pair = entry != exit && exits.contains(exit) && exits.at(exit) == entry;
        if (pair && letter_left) {
            drawing[entry] = drawing[exit] = symbols::warp_entries[letters_used++];
            continue;
        }
        if (drawing[exit] == symbols::empty && letter_left) {
            drawing[exit] = symbols::warp_exits[letters_used++];
        }
        const std::size_t letter = symbols::warp_exits.find(drawing[exit]);
        if (letter != std::string_view::npos) {
            drawing[entry] = symbols::warp_entries[letter];
        } else {
            lines += fmt::format("warp: {},{} > {},{}\n", entry.x, entry.y, exit.x, exit.y);
        }
    }
    return lines;
}

}  // namespace

Level read_native_level(std::span<const LevelLine> lines) {
    std::vector<LevelLine> content(lines.begin(), lines.end());
    std::erase_if(content,
                  [](const LevelLine& line) { return line.is_blank() || line.is_comment(); });
    check_level_version(content.empty() ? lines.front() : content.front());

    const auto opening = std::ranges::find_if(content, opens_map);
    LevelHeader header = read_level_header({content.begin() + 1, opening});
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
        throw LevelError(*late_key, "'{}' is no row of the map; a key belongs above 'map:'",
                         excerpt(late_key->text));
    }

    try {
        const LevelMap map(*opening, rows);
        map.require_even_rows();
        header.level.setup.rules.board = map.size();
        read_native_map(map, header);
        map.require_playable(header.level.setup);
    } catch (const LevelError& error) {
        blame_stray_words(error, rows, ".#^><?*", "remove it, or make it a comment with ';'");
        throw;
    }
    return header.level;
}

std::string write_level(const Level& level) {
    const Setup& setup = level.setup;
    MapDrawing drawing(setup.rules.board);
    for (const Cell wall : setup.walls) {
        drawing.put(wall, symbols::wall);
    }
    for (const Start& start : setup.starts) {
        drawing.put(start.head, symbols::starts[static_cast<std::size_t>(start.heading)]);
    }
    const std::string warp_lines = draw_warps(setup.warps, drawing);
    return fmt::format("{} {}\n{}{}map:\n{}", level_signature, level_format_version,
                       write_level_header(level), warp_lines, drawing.text());
}

}  // namespace snake::formats
