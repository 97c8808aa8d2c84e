#pragma once

#include <optional>
#include <string_view>

#include "gfx/scene.hpp"
#include "ui/theme.hpp"

// The six places. Each is laid over a skin: it brings the ground, the walls, the edges and the
// surroundings, and the skin keeps the snakes, the food and the pieces.

namespace snake::ui {

inline constexpr PictureVariants ornament_pictures{"ornament_1", "ornament_2", "ornament_3",
                                                   "ornament_4"};

/// How a place's pictures are put together. The defaults are for a skin that is in no place.
struct Landscape {
    int ground_cells = 1;  ///< How many a side the picture of the ground covers.
    float wall_radius_cells = 0.2F;
    int wall_slope = 0;
    bool has_water = false;      ///< Walls are water, and so is all round a board with solid edges.
    int percent_ornamented = 0;  ///< Of the walls. One that stands alone always is.
    gfx::Scatter::Layer back{.side = 64, .rows = 7};
    gfx::Scatter::Layer middle{.side = 48, .rows = 6, .percent_taken = 75};
};

Landscape landscape_of(const Theme& theme);

Theme dressed(Theme skin, Scenery scenery);

/// Such as "sceneries/shore/brim", if the place has that picture. No two places share a name, so
/// painters keep their caches from one to the next.
std::optional<std::string_view> scenery_picture(Scenery scenery, std::string_view name);

}  // namespace snake::ui
