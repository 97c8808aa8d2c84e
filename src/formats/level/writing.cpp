#include <algorithm>

#include <fmt/ranges.h>

#include "formats/level/header.hpp"
#include "formats/level/symbols.hpp"
#include "formats/placed_text.hpp"

// Writes the game's own format, `.snakelevel`.

namespace snake::formats {
namespace {

class MapDrawing {
public:
    explicit MapDrawing(BoardSize size)
        : size_(size), rows_(size.height, std::vector(size.width, symbols::empty)) {}

    std::string_view& operator[](Cell cell) {
        if (!size_.contains(cell)) {
            throw InputError("the cell {},{} is off the map", cell.x, cell.y);
        }
        return rows_[cell.y][cell.x];
    }

    void put(Cell cell, std::string_view sign) {
        std::string_view& drawn = (*this)[cell];
        if (drawn != symbols::empty && drawn != sign) {
            throw InputError("two things lie on the cell {},{}", cell.x, cell.y);
        }
        drawn = sign;
    }

    std::string text() const {
        std::string text;
        for (const auto& row : rows_) {
            text += fmt::format("{}\n", fmt::join(row, ""));
        }
        return text;
    }

private:
    BoardSize size_;
    std::vector<std::vector<std::string_view>> rows_;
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
            drawing[entry] = drawing[exit] = symbols::warp_entries.substr(letters_used++, 1);
            continue;
        }
        if (drawing[exit] == symbols::empty && letter_left) {
            drawing[exit] = symbols::warp_exits.substr(letters_used++, 1);
        }
        const std::size_t letter = symbols::warp_exits.find(drawing[exit]);
        if (letter != std::string_view::npos) {
            drawing[entry] = symbols::warp_entries.substr(letter, 1);
        } else {
            lines += fmt::format("warp: {},{} > {},{}\n", entry.x, entry.y, exit.x, exit.y);
        }
    }
    return lines;
}

/// Returns the `piece` lines of those that have no symbol, or whose cell has another.
std::string draw_placed(std::vector<Placed> things, MapDrawing& drawing) {
    std::ranges::sort(things);  // A mark comes after what lies on it.
    std::string lines;
    for (const Placed& placed : things) {
        const auto* symbol = std::ranges::find(
            symbols::placed, placed, [&placed](const auto& each) { return each.on(placed.cell); });
        if (drawing[placed.cell] == symbols::empty && symbol != symbols::placed.end()) {
            drawing[placed.cell] = symbol->text;
        } else {
            lines += fmt::format("piece: {},{} {}\n", placed.cell.x, placed.cell.y,
                                 write_placed(placed));
        }
    }
    return lines;
}

}  // namespace

std::string write_level(const Level& level) {
    const Setup& setup = level.setup;
    MapDrawing drawing(setup.rules.board);
    for (const Cell wall : setup.walls) {
        drawing.put(wall, symbols::wall);
    }
    for (const Start& start : setup.starts) {
        drawing.put(start.head, symbols::starts.substr(static_cast<std::size_t>(start.heading), 1));
    }
    const std::string warp_lines = draw_warps(setup.warps, drawing);
    const std::string piece_lines = draw_placed(setup.placed, drawing);
    const bool needs_second_format = has_level_extras(setup) || !level.author.empty() ||
                                     setup.seats > 1 || setup.rules.food == 0;
    return fmt::format("{} {}\n{}{}{}map:\n{}", symbols::signature,
                       needs_second_format ? level_format_with_pieces : first_level_format,
                       write_level_header(level), warp_lines, piece_lines, drawing.text());
}

}  // namespace snake::formats
