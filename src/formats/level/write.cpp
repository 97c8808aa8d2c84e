#include <map>
#include <vector>

#include <fmt/format.h>

#include "formats/level/keys.hpp"
#include "formats/level/level.hpp"
#include "formats/level/syntax.hpp"

namespace snake::formats {
namespace {

class MapDrawing {
public:
    explicit MapDrawing(BoardSize size)
        : size_(size), rows_(size.height, std::string(size.width, level_syntax::empty)) {}

    char& operator[](Cell cell) {
        if (!size_.contains(cell)) {
            throw InputError(fmt::format("the cell {},{} is off the map", cell.x, cell.y));
        }
        return rows_[cell.y][cell.x];
    }

    void put(Cell cell, char sign) {
        char& drawn = (*this)[cell];
        if (drawn != level_syntax::empty && drawn != sign) {
            throw InputError(fmt::format("two things lie on the cell {},{}", cell.x, cell.y));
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
        drawing.put(warp.entry, warp.exit ? level_syntax::listed_warp : level_syntax::random_warp);
        if (warp.exit) {
            exits.emplace(warp.entry, *warp.exit);
        }
    }
    std::string lines;
    std::size_t letters_used = 0;
    for (const auto& [entry, exit] : exits) {
        if (drawing[entry] != level_syntax::listed_warp) {
            continue;  // The far end of a pair.
        }
        const bool letter_left = letters_used < level_syntax::warp_entries.size();
        const bool pair = entry != exit && exits.contains(exit) && exits.at(exit) == entry;
        if (pair && letter_left) {
            drawing[entry] = drawing[exit] = level_syntax::warp_entries[letters_used++];
            continue;
        }
        if (drawing[exit] == level_syntax::empty && letter_left) {
            drawing[exit] = level_syntax::warp_exits[letters_used++];
        }
        const std::size_t letter = level_syntax::warp_exits.find(drawing[exit]);
        if (letter != std::string_view::npos) {
            drawing[entry] = level_syntax::warp_entries[letter];
        } else {
            lines += fmt::format("warp: {},{} > {},{}\n", entry.x, entry.y, exit.x, exit.y);
        }
    }
    return lines;
}

}  // namespace

std::string write_level(const Level& level) {
    const Setup& setup = level.setup;
    MapDrawing drawing(setup.rules.board);
    for (const Cell wall : setup.walls) {
        drawing.put(wall, level_syntax::wall);
    }
    for (const Start& start : setup.starts) {
        drawing.put(start.head, level_syntax::starts[static_cast<std::size_t>(start.heading)]);
    }
    const std::string warp_lines = draw_warps(setup.warps, drawing);
    return fmt::format("{} {}\n{}{}map:\n{}", level_syntax::signature, level_syntax::version,
                       write_level_keys(level), warp_lines, drawing.text());
}

}  // namespace snake::formats
