#pragma once

#include <optional>
#include <string>
#include <vector>

#include "net/protocol/lobby.hpp"

namespace snake::net {

/// The plan as the lobby shows it, with two nameless seats. Throws `SetupError`.
Plan checked(Plan plan);

/// Seats these people and as many computer snakes as fit. Nothing if the people do not fit, or
/// there would be only one snake. Food is raised to `food_for` them, unless it or the seed is
/// fixed.
std::optional<Setup> line_up(const Plan& plan, const std::vector<std::string>& names,
                             std::uint64_t seed, bool fixed_food = false);

}  // namespace snake::net
