#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "snake/geometry.hpp"

namespace snake {

enum class Tile : std::uint8_t {
    free,
    food,
    snake,
    wall,
    sealed,  ///< No wall, but walled off from every snake.
    warp,
    item,
    piece,  ///< One that fills its cell and is no wall.
};

/// What lies on each cell, and how the cells join up.
class Grid {
public:
    Grid() = default;
    Grid(BoardSize size, Edges edges);

    BoardSize size() const { return size_; }
    Edges edges() const { return edges_; }

    Tile operator[](Cell cell) const { return tiles_[index(cell)]; }
    Tile& operator[](Cell cell) { return tiles_[index(cell)]; }

    /// Every tile in reading order; `index` and `cell_at` convert between the two addresses.
    std::span<const Tile> tiles() const { return tiles_; }
    int index(Cell cell) const { return cell.y * size_.width + cell.x; }
    Cell cell_at(int position) const { return {position % size_.width, position / size_.width}; }

    /// The cell one step away, or nothing past a solid edge.
    std::optional<Cell> neighbour(Cell cell, Direction direction) const {
        const Cell next = shifted(cell, direction);
        if (size_.contains(next)) {
            return next;
        }
        if (edges_ == Edges::walls) {
            return std::nullopt;
        }
        return Cell{(next.x + size_.width) % size_.width, (next.y + size_.height) % size_.height};
    }

    /// In the order of their entries.
    std::span<const Warp> warps() const { return warps_; }
    void set_warps(std::vector<Warp> warps);

    /// Like `neighbour`, but through any warp. Of a warp with a random exit, the entry.
    std::optional<Cell> destination(Cell cell, Direction direction) const {
        const auto next = neighbour(cell, direction);
        return next && (*this)[*next] == Tile::warp ? beyond_warp(*next, direction) : next;
    }

    /// The cells that hold `tile`, in reading order.
    std::vector<Cell> find_all(Tile tile) const;

    bool operator==(const Grid&) const = default;

private:
    std::optional<Cell> beyond_warp(Cell entry, Direction direction) const;

    BoardSize size_;
    Edges edges_ = Edges::wrap;
    std::vector<Tile> tiles_;
    std::vector<Warp> warps_;
};

/// An open cell is one that a snake could reach were no snake in the way.
constexpr bool is_open(Tile tile) {
    return tile != Tile::wall && tile != Tile::sealed && tile != Tile::warp;
}

}  // namespace snake
