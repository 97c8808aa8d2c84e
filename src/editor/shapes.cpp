#include "editor/shapes.hpp"

#include <algorithm>
#include <cstdlib>

namespace snake::editor {

std::vector<Cell> line_between(Cell from, Cell to) {
    const int width = std::abs(to.x - from.x);
    const int height = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (int across = 0, along = 0; across < width || along < height;) {
        // Whichever border of the cell the true line crosses first.
        if ((2 * across + 1) * height < (2 * along + 1) * width) {
            ++across;
        } else {
            ++along;
        }
        cells.push_back({from.x + (to.x < from.x ? -across : across),
                         from.y + (to.y < from.y ? -along : along)});
    }
    return cells;
}

Region Region::between(Cell one, Cell other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            {std::max(one.x, other.x), std::max(one.y, other.y)}};
}

std::vector<Cell> Region::cells() const {
    std::vector<Cell> all;
    all.reserve(size().area());
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            all.push_back({x, y});
        }
    }
    return all;
}

std::vector<Cell> Region::outline() const {
    const Region inside{Offset{1, 1}(first), Offset{-1, -1}(last)};
    std::vector<Cell> rim = cells();
    std::erase_if(rim, [&inside](Cell cell) { return inside.contains(cell); });
    return rim;
}

Cell Reflection::operator()(Cell cell) const {
    return {swaps_sides ? board.width - 1 - cell.x : cell.x,
            swaps_ends ? board.height - 1 - cell.y : cell.y};
}

Direction Reflection::operator()(Direction direction) const {
    const bool sideways = direction == Direction::left || direction == Direction::right;
    return (sideways ? swaps_sides : swaps_ends) ? opposite(direction) : direction;
}

std::vector<Reflection> reflections(Mirror mirror, BoardSize board) {
    switch (mirror) {
        case Mirror::off: return {{board}};
        case Mirror::left_right: return {{board}, {board, true, false}};
        case Mirror::top_bottom: return {{board}, {board, false, true}};
        case Mirror::both: break;
    }
    return {{board}, {board, true, false}, {board, false, true}, {board, true, true}};
}

}  // namespace snake::editor
