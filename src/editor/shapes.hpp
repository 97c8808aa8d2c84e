#pragma once

#include <cstdint>
#include <vector>

#include "snake/geometry.hpp"

namespace snake::editor {

/// From one cell to the other, both included. Each shares a side with the next, so a wall along
/// them has no gap.
std::vector<Cell> line_between(Cell from, Cell to);

/// How far a region is moved, in cells.
struct Offset {
    int across = 0;
    int down = 0;

    Cell operator()(Cell cell) const { return {cell.x + across, cell.y + down}; }
};

/// A rectangle of cells.
struct Region {
    Cell first;  ///< The top left.
    Cell last;

    /// From any two opposite corners.
    static Region between(Cell one, Cell other);

    BoardSize size() const { return {last.x - first.x + 1, last.y - first.y + 1}; }
    bool contains(Cell cell) const { return size().contains({cell.x - first.x, cell.y - first.y}); }

    /// Both are in reading order.
    std::vector<Cell> cells() const;
    std::vector<Cell> outline() const;

    bool operator==(const Region&) const = default;
};

enum class Mirror : std::uint8_t { off, left_right, top_bottom, both };

struct Reflection {
    BoardSize board;
    bool swaps_sides = false;
    bool swaps_ends = false;  ///< The top and the bottom.

    Cell operator()(Cell cell) const;
    Direction operator()(Direction direction) const;
};

/// The first changes nothing.
std::vector<Reflection> reflections(Mirror mirror, BoardSize board);

}  // namespace snake::editor
