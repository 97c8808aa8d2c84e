#pragma once

#include <cstdint>
#include <vector>

#include "snake/geometry.hpp"

namespace snake::editor {

/// From one cell to the other, both included. Each shares a side with the next, so a wall along
/// them has no gap.
std::vector<Cell> line_between(Cell from, Cell to);

/// The direction that is closest to the way from one cell to another.
Direction direction_towards(Cell from, Cell to);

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
