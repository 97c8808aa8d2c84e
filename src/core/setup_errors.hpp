#pragma once

#include <string>

#include "snake/state.hpp"

// The wording that the checks of a setup share. Each `require` throws `SetupError`.

namespace snake {

inline std::string describe(BoardSize size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

inline std::string describe(Cell cell) {
    return std::string("(").append(std::to_string(cell.x)) + ", " + std::to_string(cell.y) + ")";
}

inline void require(bool holds, const char* otherwise) {
    if (!holds) {
        throw SetupError(otherwise);
    }
}

inline void require_range(const std::string& what, int value, int least, int most) {
    if (value < least || value > most) {
        throw SetupError(what + " must be " + std::to_string(least) + " to " +
                         std::to_string(most) + ", not " + std::to_string(value));
    }
}

inline void require_on_board(const Grid& grid, const std::string& what, Cell cell) {
    if (!grid.size().contains(cell)) {
        throw SetupError(what + " at " + describe(cell) + " is off the " + describe(grid.size()) +
                         " board");
    }
}

}  // namespace snake
