#include "editor/shapes.hpp"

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

Direction direction_towards(Cell from, Cell to) {
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
        return to.x < from.x ? Direction::left : Direction::right;
    }
    return to.y < from.y ? Direction::up : Direction::down;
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
