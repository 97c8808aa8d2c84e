#pragma once

#include <vector>

#include "snake/grid.hpp"

namespace snake {

/// Adds starts until there are `count`, or no more cells. Each mirrors the one before by a half
/// turn of the board if it can, and otherwise is as far from the others as can be with room ahead.
/// Only the `free` cells of `grid` are used.
std::vector<Start> with_more_starts(std::vector<Start> starts, const Grid& grid, int count);

}  // namespace snake
