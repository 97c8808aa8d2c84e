#pragma once

#include <optional>
#include <string_view>

#include "formats/level/level.hpp"

namespace snake::levels {

inline constexpr int campaign_length = 24;

/// Level 1 to `campaign_length`. It has a target, a fixed seed and a par, and its `challenge` is
/// "campaign/" and the number. Throws `std::out_of_range` for any other number.
formats::Level campaign_level(int number);

/// The number in a campaign level's `challenge`.
std::optional<int> campaign_number(std::string_view challenge);

/// The number of the level whose walls, warps and name a setup has, such as one played endlessly.
std::optional<int> campaign_maze(const Setup& setup);

/// The same maze with no target and no modes, to be played on any seed.
Setup endless(Setup setup);

}  // namespace snake::levels
