#pragma once

#include "snake/state.hpp"

// What the bots and the view must know of the modes.

namespace snake {

/// How long a power lasts.
inline constexpr int power_steps = 60;

/// In fog, how many cells around a head are lit.
inline constexpr int fog_radius = 5;

/// With portals, foods lie in pairs. On a board that is nearly full, the last has no twin.
inline std::optional<std::size_t> twin_index(Modes modes, std::size_t index, std::size_t foods) {
    const std::size_t twin = index ^ 1U;
    return modes.has(Mode::portals) && twin < foods ? std::optional(twin) : std::nullopt;
}

/// What a bonus is worth if it is taken in the next step.
int bonus_points(const Item& bonus);

/// The same cells, with the head where the tail was.
Snake turned_round(Snake snake);

}  // namespace snake
