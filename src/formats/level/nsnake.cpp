#include <algorithm>

#include "formats/level/map.hpp"
#include "formats/level/readers.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

constexpr Cell nsnake_default_start{1, 1};

auto find_nsnake_marker(std::span<const LevelLine> lines, std::string_view word) {
    return std::ranges::find_if(
        lines, [word](const LevelLine& line) { return lower_case(line.text) == word; });
}

void read_nsnake_name(std::span<const LevelLine> lines, Setup& setup) {
    for (const LevelLine& line : lines) {
        if (const auto entry = level_entry(line); entry && entry->key == "name") {
            setup.level_name = as_level_name(entry->before_comment());
        }
    }
}

}  // namespace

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

    const LevelMap map(*start, {rest.begin(), end});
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
    return {setup};
}

}  // namespace snake::formats
