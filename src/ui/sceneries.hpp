#pragma once

#include <optional>
#include <string_view>

#include "ui/theme.hpp"

// The six places. Each is laid over a skin: it brings the ground, the walls, the edges and the
// surroundings, and the skin keeps the snakes, the food and the pieces.

namespace snake::ui {

Theme dressed(Theme skin, Scenery scenery);

/// Such as "sceneries/shore/wall", if the place has that picture. No two places share a name, so
/// painters keep their caches from one to the next.
std::optional<std::string_view> scenery_picture(Scenery scenery, std::string_view name);

}  // namespace snake::ui
