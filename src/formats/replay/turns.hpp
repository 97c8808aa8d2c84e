#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "snake/recording.hpp"

namespace snake::formats {

/// A number is that many steps with no turn, and a letter a seat is a step with one. Boost is held
/// from `+` to `-`.
std::string write_turns(const Recording& recording);

/// Plays lower-case `text`, which must be exactly `steps` steps of a round that has not ended
/// before the last. Throws `SetupError`, or `InputError` naming the cause.
Recording read_turns(std::string_view text, const Setup& setup, std::int64_t steps);

}  // namespace snake::formats
