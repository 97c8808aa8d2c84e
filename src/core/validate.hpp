#pragma once

#include <string>

#include "snake/state.hpp"

namespace snake {

/// Throws `SetupError` for a number that is out of range, or rules that do not go together.
void validate(const Setup& setup);

// For such messages.
std::string describe(BoardSize size);
std::string describe(Cell cell);

}  // namespace snake
