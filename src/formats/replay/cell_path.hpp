#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snake/rules.hpp"

// Cells are the path of a pen that goes over the board in reading order. It can go back, so that
// a list keeps its order and a setup that is read equals the one that was written.

namespace snake::formats {

/// The most that any list in a replay can hold.
inline constexpr int max_cells = max_board_side * max_board_side;

std::string write_cell_path(const std::vector<Cell>& cells, int width);

/// Throws `InputError`, naming `key` and the cause.
std::vector<Cell> read_cell_path(std::string_view key, std::string_view text, int width);

}  // namespace snake::formats
