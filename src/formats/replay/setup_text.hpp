#pragma once

#include "formats/replay/key_lines.hpp"
#include "snake/state.hpp"

namespace snake::formats {

/// Takes the lines that `write_setup` wrote. Only `initial_state` can tell whether the result is
/// playable. Throws `InputError`, naming the cause.
Setup take_setup(KeyLines& lines);

}  // namespace snake::formats
