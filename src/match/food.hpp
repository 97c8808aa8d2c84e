#pragma once

#include <algorithm>

namespace snake {

/// The food of a match: what its board has, but at least one for each two snakes.
constexpr int food_for(int seats, int of_the_board) {
    return std::max(seats / 2, of_the_board);
}

}  // namespace snake
