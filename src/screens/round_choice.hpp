#pragma once

#include "formats/level/level.hpp"
#include "ui/input.hpp"

namespace snake::screens {

struct RoundChoice {
    Setup setup;
    bool fixed_seed = false;      ///< Otherwise each round gets its own.
    std::vector<ui::PadId> pads;  ///< Of the seats that pads steer, in order.
};

/// A level, with the player's modes added to its own.
inline RoundChoice choice_of(formats::Level level, Modes modes) {
    level.setup.rules.modes.add(modes);
    return {std::move(level.setup), level.fixed_seed};
}

}  // namespace snake::screens
