#include "snake/grid.hpp"

namespace snake {

Grid::Grid(BoardSize size, Edges edges)
    : size_(size), edges_(edges), tiles_(size.area(), Tile::free) {}

std::vector<Cell> Grid::find_all(Tile tile) const {
    std::vector<Cell> found;
    for (int position = 0; position < size_.area(); ++position) {
        if (tiles_[position] == tile) {
            found.push_back(cell_at(position));
        }
    }
    return found;
}

}  // namespace snake
