#include "screens/campaign/route.hpp"

#include <array>

#include "ui/easing.hpp"

namespace snake::screens::campaign_map {
namespace {

constexpr float first_column = 122;
constexpr float above_first_row = 132;
constexpr float below_second_row = 104;
constexpr float finale_headroom = 48;

int level_at(int row, int column) {
    return row * stops_in_row + 1 + (row % 2 == 0 ? column : stops_in_row - 1 - column);
}

float second_row_drop(int stretch) {
    return row_spacing + (has_finale(stretch) ? finale_headroom : 0);
}

/// Along a row the path sways down and up by turns.
gfx::Vec along_row(int level, float share) {
    const gfx::Vec from = place_of(level);
    const float sway = level % 2 == 0 ? -11 : 14;
    return from + (place_of(level + 1) - from) * share +
           gfx::Vec{0, sway * ui::there_and_back(share)};
}

/// Outwards, through a quarter circle, straight down, and the same in reverse.
gfx::Vec along_bend(int level, float distance) {
    constexpr float radius = 50;
    constexpr float lead = bend_reach - radius;
    constexpr float arc = radius * std::numbers::pi_v<float> / 2;
    const gfx::Vec from = place_of(level);
    const gfx::Vec to = place_of(level + 1);
    const float half = lead + arc + (to.y - from.y) / 2 - radius;
    const bool is_returning = distance > half;
    const float gone = is_returning ? 2 * half - distance : distance;
    const gfx::Vec turn = gfx::Vec::towards(90 * ui::ramp(gone, lead, lead + arc));
    const float out = std::min(gone, lead) + radius * turn.y;
    const float down = radius * (1 - turn.x) + std::max(gone - lead - arc, 0.F);
    return {from.x + (runs_rightwards(level) ? out : -out),
            is_returning ? to.y - down : from.y + down};
}

}  // namespace

int row_of(int level) {
    return (level - 1) / stops_in_row;
}

bool runs_rightwards(int level) {
    return row_of(level) % 2 == 0;
}

int column_of(int level) {
    const int along = (level - 1) % stops_in_row;
    return runs_rightwards(level) ? along : stops_in_row - 1 - along;
}

float top_of(int stretch) {
    float top = 0;
    for (int before = 0; before < stretch; ++before) {
        top += above_first_row + second_row_drop(before) + below_second_row;
    }
    return top;
}

float map_height() {
    constexpr float last_water = 24;
    return top_of(stretch_count) + last_water;
}

gfx::Vec place_of(int level) {
    constexpr std::array<float, stops_in_row> unevenness{0, -3, 4, 0};
    const int stretch = stretch_of(level);
    return {first_column + stop_spacing * static_cast<float>(column_of(level)),
            top_of(stretch) + above_first_row + unevenness.at(column_of(level)) +
                (runs_rightwards(level) ? 0 : second_row_drop(stretch))};
}

std::vector<gfx::Vec> path_from(int level, float gap) {
    constexpr float bend_detour = 101;  // What a bend adds to the straight way down.
    const bool bends = row_of(level) != row_of(level + 1);
    const float length =
        bends ? place_of(level + 1).y - place_of(level).y + bend_detour : stop_spacing;
    const int count = gfx::to_pixel(length / gap);
    std::vector<gfx::Vec> points;
    points.reserve(count);
    for (int index = 0; index < count; ++index) {
        const float share = static_cast<float>(index) / static_cast<float>(count);
        points.push_back(bends ? along_bend(level, share * length) : along_row(level, share));
    }
    return points;
}

std::optional<int> neighbour_of(int level, Direction way) {
    const int row = row_of(level);
    int next = level;
    if (way == Direction::up || way == Direction::down) {
        const int next_row = way == Direction::up ? row - 1 : row + 1;
        next = next_row < 0 ? 0 : level_at(next_row, column_of(level));
    } else if ((way == Direction::right) == runs_rightwards(level)) {
        next = level + 1;
    } else {
        // Not back round the bend, or a key that is held down would go to and fro.
        next = row_of(level - 1) == row ? level - 1 : 0;
    }
    return next >= 1 && next <= levels::campaign_length ? std::optional(next) : std::nullopt;
}

View View::filling(gfx::Rect area) {
    constexpr float least_height = 300;
    const gfx::Vec size = gfx::Vec::of(area.width, area.height);
    return {area, std::max(std::min(size.x / map_width, size.y / least_height), 0.01F)};
}

/// The scroll is rounded by itself, so that all things on the map move as one.
gfx::Point View::point(gfx::Vec place) const {
    return {area.centre().x + gfx::to_pixel((place.x - map_width / 2) * scale),
            area.y + gfx::to_pixel(place.y * scale) - gfx::to_pixel(top * scale)};
}

gfx::Rect View::around(gfx::Vec centre, gfx::Vec size) const {
    return gfx::Rect::around(point(centre), {pixels(size.x), pixels(size.y)});
}

std::vector<int> View::levels() const {
    constexpr float reach = 140;
    std::vector<int> shown;
    for (int level = 1; level <= levels::campaign_length; ++level) {
        if (const float y = place_of(level).y; shows(y - reach, y + reach)) {
            shown.push_back(level);
        }
    }
    return shown;
}

float View::within_map(float wanted_top) const {
    return std::clamp(wanted_top, 0.F, std::max(map_height() - height(), 0.F));
}

/// It shows the level's whole island with its sign, or as much of it as there is room for.
float View::top_for(int level) const {
    constexpr float below_stop = 66;
    const int stretch = stretch_of(level);
    const float spare = height() - (top_of(stretch + 1) - top_of(stretch));
    const float row = place_of(row_of(level) * stops_in_row + 1).y;
    return within_map(
        std::max(top_of(stretch) - std::max(spare / 3, 0.F), row + below_stop - height()));
}

}  // namespace snake::screens::campaign_map
