#include "snake/grid.hpp"

#include <algorithm>
#include <utility>

namespace snake {

Grid::Grid(BoardSize size, Edges edges)
    : size_(size), edges_(edges), tiles_(size.area(), Tile::free) {}

void Grid::set_warps(std::vector<Warp> warps) {
    warps_ = std::move(warps);
    std::ranges::sort(warps_, {}, &Warp::entry);
    for (const Warp& warp : warps_) {
        (*this)[warp.entry] = Tile::warp;
    }
}

std::optional<Cell> Grid::beyond_warp(Cell entry, Direction direction) const {
    std::optional<Cell> cell = std::ranges::lower_bound(warps_, entry, {}, &Warp::entry)->exit;
    if (!cell) {
        return entry;
    }
    // A wrapping row may be warps from end to end.
    for (int left = size_.width + size_.height; cell && (*this)[*cell] == Tile::warp; --left) {
        cell = left > 0 ? neighbour(*cell, direction) : std::nullopt;
    }
    return cell;
}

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
