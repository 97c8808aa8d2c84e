#include "ui/sceneries.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "assets/assets.hpp"
#include "formats/names.hpp"

namespace snake::ui {
namespace {

/// Every ground is light, even by night, since the snakes and pieces were painted for a light one.
struct SceneryColors {
    std::uint32_t window, board, board_alternate, shadow, wall, mortar, fog;
    gfx::Color edge_front;
    float wall_height_cells;
};

// clang-format off
constexpr std::array<SceneryColors, formats::scenery_names.words.size()> scenery_colors{{
    // window  board     alternate shadow    wall      mortar    fog       edge front        wall height
    {0x14341a, 0xdcefac, 0xd3e89f, 0xa9c877, 0x38773a, 0x45261a, 0x122c18, {0x6f3823},       0.22F},  // garden
    {0x17709f, 0xfaefcd, 0xf5e6bb, 0xd9c08c, 0x17709f, 0x14608c, 0x0d3c5c, gfx::transparent, 0.10F},  // shore
    {0x071524, 0xb9d2de, 0xaec8d6, 0x819fb8, 0x19505a, 0x0f2c3c, 0x081828, {0x2a1f33},       0.20F},  // wood
    {0x2c2a3c, 0xece5dc, 0xe0d8cf, 0xb7aca8, 0xbd5638, 0x4a2a22, 0x211f30, {0x454352},       0.34F},  // town
    {0x6585bb, 0xf3f8fd, 0xe6eff9, 0xb7cbe6, 0x3f8fcf, 0x24508f, 0x22385f, {0x2f70b8},       0.28F},  // snow
    {0x40281a, 0xf8e6d0, 0xf2dbc0, 0xd3af8c, 0xa0663a, 0x55301a, 0x2c1b12, {0x744422},       0.28F},  // ruins
}};
// clang-format on

/// Of a skin's pictures, a place leaves out those whose names start so.
constexpr auto replaced_pictures = std::to_array<std::string_view>(
    {"background", "edge", "fringe", "ground", "moss", "scenery", "speck", "verge", "wall"});

/// From a picture's own name to the one that a scene asks for.
using SceneryPictures = std::map<std::string_view, std::string_view>;

std::vector<SceneryPictures> list_scenery_pictures() {
    constexpr std::string_view root = "sceneries/";
    std::vector<SceneryPictures> all(scenery_colors.size());
    for (const assets::File& file : assets::all()) {
        if (!file.path.starts_with(root)) {
            continue;
        }
        const std::string_view path = file.path.substr(0, file.path.rfind('.'));
        const std::size_t slash = path.rfind('/');
        if (const auto scenery =
                formats::scenery_names.parse(path.substr(root.size(), slash - root.size()))) {
            all[static_cast<std::size_t>(*scenery)].emplace(path.substr(slash + 1), path);
        }
    }
    return all;
}

const SceneryPictures& pictures_of(Scenery scenery) {
    static const std::vector all = list_scenery_pictures();
    return all[static_cast<std::size_t>(scenery)];
}

}  // namespace

Landscape landscape_of(const Theme& theme) {
    if (!theme.scenery) {
        return {};
    }
    // A layer is its pictures, then side, rows, per cent taken, per cent astray and upright.
    switch (*theme.scenery) {
        case Scenery::garden:
            return {.ground_cells = 4, .percent_ornamented = 100, .middle = {{}, 40, 8, 80}};
        case Scenery::shore:
            return {.ground_cells = 4,
                    .wall_radius_cells = 0.5F,
                    .has_water = true,
                    .percent_ornamented = 35,
                    .middle = {{}, 44, 4, 80, 35}};
        case Scenery::wood:
            return {.ground_cells = 4,
                    .wall_radius_cells = 0.4F,
                    .percent_ornamented = 100,
                    .middle = {{}, 48, 8, 85, 75, true}};
        case Scenery::town:
            return {.ground_cells = 2,
                    .wall_radius_cells = 0.06F,
                    .wall_slope = 80,
                    .percent_ornamented = 30,
                    .back = {{}, 32, 8, 100, 0},
                    .middle = {{}, 44, 6, 100, 30, true}};
        case Scenery::snow:
            return {.ground_cells = 4,
                    .wall_radius_cells = 0.14F,
                    .percent_ornamented = 40,
                    .middle = {{}, 48, 8, 80, 75, true}};
        case Scenery::ruins: break;
    }
    return {.ground_cells = 4,
            .wall_radius_cells = 0.1F,
            .percent_ornamented = 42,
            .back = {{}, 64, 4, 100, 0},
            .middle = {{}, 44, 7, 80, 55, true}};
}

Theme dressed(Theme skin, Scenery scenery) {
    const SceneryColors& colors = scenery_colors[static_cast<std::size_t>(scenery)];
    skin.scenery = scenery;
    skin.window = {colors.window};
    skin.board = {colors.board};
    skin.board_alternate = {colors.board_alternate};
    skin.shadow = {colors.shadow};
    skin.wall = {colors.wall};
    skin.mortar = {colors.mortar};
    skin.fog = {colors.fog};
    skin.edge_front = colors.edge_front;
    skin.wall_height_cells = colors.wall_height_cells;
    std::erase_if(skin.extras, [](const std::string& name) {
        return std::ranges::any_of(
            replaced_pictures, [&name](std::string_view start) { return name.starts_with(start); });
    });
    for (const auto& [name, path] : pictures_of(scenery)) {
        skin.extras.emplace(name);
    }
    return skin;
}

std::optional<std::string_view> scenery_picture(Scenery scenery, std::string_view name) {
    const SceneryPictures& pictures = pictures_of(scenery);
    const auto found = pictures.find(name);
    return found != pictures.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace snake::ui
