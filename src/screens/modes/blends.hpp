#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "snake/modes.hpp"

namespace snake::screens {

/// What keeps `mode` out of `blend`, if anything does. The clash's `other` is the mode in the way.
std::optional<Clash> clash_with(Modes blend, Mode mode);

/// Blends of two or three in which each mode gives the others something to work with.
std::span<const Modes> good_blends();

/// One of those that goes with a board's `own` modes, and is none of the `stale` ones.
Modes surprise_blend(std::uint64_t random, Modes own, std::span<const Modes> stale);

}  // namespace snake::screens
