#pragma once

#include <string>
#include <string_view>

#include "snake/modes.hpp"

namespace snake::formats {

/// Such as "bonus,fog".
std::string write_modes(Modes modes);

/// Names in any order and letter case, with commas or spaces between them. Throws `InputError`,
/// naming the word that is no mode.
Modes read_modes(std::string_view text);

}  // namespace snake::formats
