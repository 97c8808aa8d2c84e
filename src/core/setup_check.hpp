#pragma once

#include "snake/rules.hpp"

namespace snake {

/// Refuses what is wrong with a setup before any board is laid out. Throws `SetupError`.
void validate(const Setup& setup);

}  // namespace snake
