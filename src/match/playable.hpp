#pragma once

#include "snake/state.hpp"

namespace snake::match {

inline bool can_be_played(const Setup& setup) {
    try {
        initial_state(setup);
        return true;
    } catch (const SetupError&) {
        return false;
    }
}

}  // namespace snake::match
