#pragma once

#include <stdexcept>
#include <string>

#include "formats/input_error.hpp"
#include "snake/step.hpp"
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
    State state = initial_state(level.setup);
    state.phase = Phase::playing;
    for (const Direction way :
         {Direction::right, Direction::right, Direction::down, Direction::left, Direction::left,
          Direction::down, Direction::right, Direction::right}) {
        if (broken_invariant(state)) {
            throw std::logic_error("an accepted level comes to a broken state");
        }
        take_step(state, {{way}});
    }
    if (!survives_saving(level)) {
        throw std::logic_error("an accepted level changes when it is written and read");
    }
}

}  // namespace snake::formats
