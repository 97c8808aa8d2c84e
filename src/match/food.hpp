#pragma once

#include <algorithm>

namespace snake {

/// The least food of a match that is set up from a menu: one for each two snakes.
constexpr int food_for(int seats) {
    return std::max(seats / 2, 1);
}

}  // namespace snake
