#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "formats/level/reading.hpp"
#include "snake/queries.hpp"

// The levels of two other games: GNOME Nibbles and nSnake.

namespace snake::formats {
namespace {

// Nibbles' boards are 92 cells wide, and would take long to cross at the usual pace.
constexpr Rules nibbles_rules{.length = 5, .step_ms = speed_level_ms.back()};

// Older files have letters where newer ones have lines and arrows.
constexpr std::string_view nibbles_walls = "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl";

struct NibblesStart {
    std::string_view symbols;
    Direction heading;
};

constexpr std::array nibbles_starts{
    NibblesStart{"▲m", Direction::up}, NibblesStart{"◀n", Direction::left},
    NibblesStart{"▼o", Direction::down}, NibblesStart{"▶p", Direction::right}};

std::optional<Direction> nibbles_heading(const MapSymbol& symbol) {
    for (const NibblesStart& start : nibbles_starts) {
        if (symbol.is_in(start.symbols)) {
            return start.heading;
        }
    }
    return std::nullopt;
}

/// The file marks only the bottom right cell of each 2x2 warp. In a pair, each cell leads to the
/// same cell of the other warp, so a snake keeps its lane.
void add_warp_blocks(const std::vector<Warp>& corners, const LevelMap& map, Setup& setup) {
    std::set<Cell> taken(setup.walls.begin(), setup.walls.end());
    for (const Start& start : setup.starts) {
        taken.insert(start.head);
    }
    std::set<Cell> marked;
    for (const Warp& corner : corners) {
        marked.insert(corner.entry);
    }
    for (const Warp& corner : corners) {
        const bool pair = corner.exit && marked.contains(*corner.exit);
        for (const Cell offset : {Cell{-1, -1}, Cell{0, -1}, Cell{-1, 0}, Cell{0, 0}}) {
            const auto moved = [offset](Cell cell) {
                return Cell{cell.x + offset.x, cell.y + offset.y};
            };
            const Cell entry = moved(corner.entry);
            if (!map.size().contains(entry) || !taken.insert(entry).second) {
                map.refuse(corner.entry, "a warp needs the 2x2 cells up and left of it empty");
            }
            setup.warps.push_back({entry, pair ? moved(*corner.exit) : corner.exit});
        }
    }
}

Level read_nibbles_map(std::span<const LevelLine> rows) {
    const LevelMap map(rows.front(), rows);
    map.require_even_rows();
    Setup setup{.rules = nibbles_rules};
    setup.rules.board = map.size();

    WarpLetters letters;
    std::vector<Warp> corners;
    for (const MapSymbol& symbol : map.symbols()) {
        if (symbol.is_in(nibbles_walls)) {
            setup.walls.push_back(symbol.cell);
        } else if (const auto heading = nibbles_heading(symbol)) {
            map.add_start(setup, {symbol.cell, *heading});
        } else if (symbol.text == "Q") {
            corners.push_back({symbol.cell, std::nullopt});
        } else if (symbol.is_in("RSTUVWXYZrstuvwxyz")) {
            letters.add(symbol.text.front(), symbol.cell);
        } else if (!symbol.is_in(".+a")) {
            map.refuse(symbol.cell, "'{}' is no symbol of a Nibbles level", excerpt(symbol.text));
        }
    }
    std::ranges::copy(letters.join(map, WarpLetters::LoneCapital::has_random_exit),
                      std::back_inserter(corners));
    add_warp_blocks(corners, map, setup);
    map.require_playable(setup);
    return {setup};
}

constexpr Cell nsnake_default_start{1, 1};

auto find_nsnake_marker(std::span<const LevelLine> lines, std::string_view word) {
    return std::ranges::find_if(
        lines, [word](const LevelLine& line) { return lower_case(line.text) == word; });
}

void read_nsnake_name(std::span<const LevelLine> lines, Setup& setup) {
    for (const LevelLine& line : lines) {
        if (const auto entry = level_entry(line); entry && entry->key == "name") {
            setup.level_name = as_level_name(LevelEntry{{}, typed_name(line)}.before_comment());
        }
    }
}

/// As nSnake reads them: plain spaces around a row are dropped, and any other character is a cell.
std::vector<LevelLine> nsnake_rows(std::span<const LevelLine> lines) {
    std::vector<LevelLine> rows;
    for (const LevelLine& line : lines) {
        if (const std::string_view row = trimmed(line.typed); !row.empty()) {
            rows.push_back({line.number, row, line.typed});
        }
    }
    return rows;
}

/// About the first of `lines` that does not play as it looks.
std::vector<std::string> uneven_row_warnings(std::span<const LevelLine> lines,
                                             const LevelLine& first) {
    const auto indent_of = [](const LevelLine& row) { return row.typed.find_first_not_of(" \t"); };
    const std::size_t width = count_characters(first.text);
    for (const LevelLine& line : lines) {
        const std::size_t cells = count_characters(trimmed(line.typed));
        const bool is_filled_out = count_characters(line.typed) >= indent_of(first) + width;
        if (cells == 0 && is_filled_out) {
            return {fmt::format("{}: a row of spaces is dropped; write '.' for an empty cell",
                                line.number)};
        }
        const bool shifted = cells > 0 && indent_of(line) != indent_of(first);
        if (cells > width || (cells > 0 && cells < width && (shifted || !is_filled_out))) {
            return {fmt::format(
                "{}: the rows differ in width: this one is {} wide, and the first is {}. Spaces "
                "around a row are dropped; write '.' for an empty cell",
                line.number, cells, width)};
        }
        if (shifted) {
            return {fmt::format(
                "{}: the spaces before a row are dropped, which moves this one against the first; "
                "write '.' for an empty cell",
                line.number)};
        }
    }
    return {};
}

}  // namespace

Level read_nibbles_level(std::span<const LevelLine> lines) {
    std::vector<LevelLine> rows(lines.begin(), lines.end());
    std::erase_if(rows, [](const LevelLine& row) { return row.is_blank(); });
    try {
        return read_nibbles_map(rows);
    } catch (const LevelError& error) {
        blame_stray_words(error, rows, fmt::format(".+a{}", nibbles_walls), "remove it");
        throw;
    }
}

Level read_nsnake_level(std::span<const LevelLine> lines) {
    const auto start = find_nsnake_marker(lines, "start");
    if (start == lines.end()) {
        throw LevelError(lines.back(), "the file ends before a line 'start'");
    }
    const std::span<const LevelLine> rest(start + 1, lines.end());
    const auto end = find_nsnake_marker(rest, "end");
    if (end == rest.end()) {
        throw LevelError(lines.back(), "the file ends before a line 'end'");
    }

    const std::vector<LevelLine> rows = nsnake_rows({rest.begin(), end});
    const LevelMap map(*start, rows);
    Setup setup{.rules = {.board = map.size()}};
    read_nsnake_name({lines.begin(), start}, setup);
    read_nsnake_name({end, rest.end()}, setup);

    Cell head = nsnake_default_start;
    for (const MapSymbol& symbol : map.symbols()) {
        if (symbol.text == "#") {
            setup.walls.push_back(symbol.cell);
        } else if (symbol.text == "@") {
            head = symbol.cell;
        }
    }
    if (std::ranges::count(setup.walls, head) > 0) {
        map.refuse(head, "without an '@' the snake starts here, on a wall");
    }
    setup.starts = {{head, Direction::right}};
    map.require_playable(setup);
    return {.setup = setup, .warnings = uneven_row_warnings({rest.begin(), end}, rows.front())};
}

}  // namespace snake::formats
