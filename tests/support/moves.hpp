#pragma once

#include <cstdint>
#include <string_view>

#include "snake/round.hpp"

namespace snake::test {

/// One step's turns, a letter a seat: `U`, `R`, `D`, `L`, or `.` for none.
Turns turns_from(std::string_view letters);

/// Plays seat 0: `U`, `R`, `D` and `L` are presses, and `.` is one step.
void play(Round& round, std::string_view moves);

/// The way on along a closed route over every cell of a square wrapping board: right along a whole
/// row, then down. `steps` counts from the start of a row.
constexpr Direction tour_direction(std::int64_t steps, int side) {
    return steps % side == side - 1 ? Direction::down : Direction::right;
}

}  // namespace snake::test
