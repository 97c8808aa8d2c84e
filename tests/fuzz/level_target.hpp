#pragma once

#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "snake/state.hpp"
#include "support/invariants.hpp"
#include "support/level_checks.hpp"
#include "target.hpp"

namespace snake::formats {

/// Whatever a level reader accepts can be played, and saved without change.
inline void check_level_reader(const std::string& bytes, std::string_view file_name) {
    Level level;
    try {
        level = read_level(bytes, file_name);
    } catch (const InputError&) {
        return;
    }
    if (broken_invariant(initial_state(level.setup))) {
        throw std::logic_error("an accepted level starts in a broken state");
    }
    if (!survives_saving(level)) {
        throw std::logic_error("an accepted level changes when it is written and read");
    }
}

}  // namespace snake::formats
