#pragma once

#include <optional>
#include <vector>

#include "gfx/geometry.hpp"
#include "levels/challenges.hpp"

// Where the campaign's levels lie on its map, in the map's own units. Each stretch is an island of
// two rows, and the path runs to the right along the first and back along the second.

namespace snake::screens::campaign_map {

inline constexpr int stops_in_row = 4;
inline constexpr int stretch_length = 2 * stops_in_row;
inline constexpr int stretch_count = levels::campaign_length / stretch_length;

inline constexpr float map_width = 660;
inline constexpr float stop_spacing = 140;
inline constexpr float row_spacing = 134;
/// How far beyond the end of a row the path turns.
inline constexpr float bend_reach = 72;

/// From 0.
constexpr int stretch_of(int level) {
    return (level - 1) / stretch_length;
}

constexpr int first_level_of(int stretch) {
    return stretch * stretch_length + 1;
}

constexpr int last_level_of(int stretch) {
    return (stretch + 1) * stretch_length;
}

constexpr bool ends_stretch(int level) {
    return level % stretch_length == 0;
}

constexpr bool has_finale(int stretch) {
    return stretch >= stretch_count / 2;
}

constexpr bool is_finale(int level) {
    return ends_stretch(level) && has_finale(stretch_of(level));
}

int row_of(int level);
int column_of(int level);
bool runs_rightwards(int level);

/// Of the water above the stretch's island.
float top_of(int stretch);
float map_height();
gfx::Vec place_of(int level);

/// Points about `gap` apart on the path from a level to the next.
std::vector<gfx::Vec> path_from(int level, float gap);

/// Where an arrow leads. At the far end of a row, it leads on round the bend.
std::optional<int> neighbour_of(int level, Direction way);

/// The part of the map that a window shows.
struct View {
    gfx::Rect area;
    float scale = 1;  ///< Pixels to a unit of the map.
    float top = 0;

    static View filling(gfx::Rect area);

    float height() const { return static_cast<float>(area.height) / scale; }
    int pixels(float units) const { return std::max(gfx::to_pixel(units * scale), 1); }
    gfx::Point point(gfx::Vec place) const;
    gfx::Rect around(gfx::Vec centre, gfx::Vec size) const;

    /// Whether anything between these two heights is in sight.
    bool shows(float from, float to) const { return to > top && from < top + height(); }

    /// Those whose ground or landmarks may be in sight, in order.
    std::vector<int> levels() const;

    /// The nearest top from which nothing beyond the map is seen.
    float within_map(float wanted_top) const;

    /// The top that brings a level near the middle.
    float top_for(int level) const;
};

}  // namespace snake::screens::campaign_map
