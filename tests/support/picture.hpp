#pragma once

#include <string>
#include <vector>

#include "snake/state.hpp"

namespace snake::test {

/// A board in ASCII, one string a row:
///
///     .  free      A to H   the head of seat 0 to 7; a to h once dead
///     *  food      ^ > v <  a body, pointing towards its head
///     #  wall      ~        sealed
///     O  warp      !        an item
///     @  a piece
using Picture = std::vector<std::string>;

/// A round that is playing, of living snakes. A head faces away from its neck, or right where it
/// has none. Eaten food stays away until `rules.food` is raised from 0, so that no picture depends
/// on the seed. Throws `std::invalid_argument` for a picture that shows no sound state.
State state_from(const Picture& picture, Edges edges = Edges::walls);

/// Dead snakes lie beneath everything else.
Picture picture_of(const State& state);

}  // namespace snake::test
