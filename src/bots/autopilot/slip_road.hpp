#pragma once

#include <optional>

#include "snake/state.hpp"

namespace snake::bots::pilot {

/// No street runs along the middle of three walled rows. This is the next cell of a safe way from
/// there onto the streets, or nothing on another board or for a snake that lies otherwise.
std::optional<Cell> slip_road_move(const Grid& grid, const Snake& snake);

}  // namespace snake::bots::pilot
