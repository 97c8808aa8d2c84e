#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "snake/rules.hpp"

namespace snake::formats {

/// What it is, without its cell: such as "crate", "door 2", "food 7" or "arrow left".
std::string write_placed(const Placed& placed, char separator = ' ');

/// Reads that, in any letter case. Only `initial_state` can tell whether a number will do.
std::optional<Placed> parse_placed(std::string_view text, Cell cell, char separator = ' ');

/// Whether it has something that the first formats of levels and replays cannot say.
bool has_level_extras(const Setup& setup);

}  // namespace snake::formats
