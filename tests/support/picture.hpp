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
///
/// and the pieces, with `@` for any other that fills its cell:
///
///     L  lock      K  its key    X  crate       x  goal       M  mine        =  bridge
///     S  stone     s  clay       W  hedge       w  sprout     o  faint food  %  scrap
///     T  hunter    t  fed hunter
using Picture = std::vector<std::string>;

/// A round that is playing, of living snakes. A head faces away from its neck, or right where it
/// has none. Eaten food stays away until `rules.food` is raised from 0, so that no picture depends
/// on the seed. Of pieces, only a lock and a key get their other fields. Throws
/// `std::invalid_argument` for a picture that shows no sound state.
State state_from(const Picture& picture, Edges edges = Edges::walls);

/// Dead snakes lie beneath everything else.
Picture picture_of(const State& state);

}  // namespace snake::test
