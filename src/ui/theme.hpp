#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/color.hpp"
#include "snake/state.hpp"

namespace snake::ui {

enum class BodyStyle : std::uint8_t { tube, tiles };
enum class Movement : std::uint8_t { glide, step };
enum class Corners : std::uint8_t { round, square };
enum class Letters : std::uint8_t { smooth, pixel };
enum class Dye : std::uint8_t { dyed, undyed };
enum class Sceneries : std::uint8_t { shown, hidden };

/// Each is a right angle clockwise from the one before.
inline constexpr std::array<std::string_view, 4> head_pictures{"head_right", "head_down",
                                                               "head_left", "head_up"};

using PictureVariants = std::array<std::string_view, 4>;

inline constexpr PictureVariants back_scenery{"scenery_back_1", "scenery_back_2", "scenery_back_3",
                                              "scenery_back_4"};
inline constexpr PictureVariants middle_scenery{"scenery_middle_1", "scenery_middle_2",
                                                "scenery_middle_3", "scenery_middle_4"};
inline constexpr PictureVariants front_scenery{"scenery_front_1", "scenery_front_2",
                                               "scenery_front_3", "scenery_front_4"};
inline constexpr PictureVariants fringe_pictures{"fringe_1", "fringe_2", "fringe_3", "fringe_4"};
inline constexpr std::array<std::string_view, 3> moss_pictures{"moss_1", "moss_2", "moss_3"};
inline constexpr std::array<std::string_view, 3> speck_pictures{"speck_1", "speck_2", "speck_3"};

using PictureNames = std::set<std::string, std::less<>>;

/// Those that meadow has of the pictures that a skin can do without.
PictureNames meadow_extras();

/// All of a skin but its pictures and sounds. The defaults are the meadow skin.
struct Theme {
    gfx::Color window{0x33753b};
    gfx::Color bar{0x1f4a38};
    gfx::Color board{0xb4dc6e};
    gfx::Color board_alternate{0xabd565};
    gfx::Color shadow{0x92bd52};
    gfx::Color wall{0xc98a52};
    gfx::Color mortar{0x6b4226};
    gfx::Color edge_front{0x6b4226};
    gfx::Color fog{0x14301f};
    gfx::Color dashes = board.with_alpha(200);
    gfx::Color panel{0x173a2c};
    gfx::Color panel_edge = gfx::transparent;
    gfx::Color text{0xffffff};
    gfx::Color muted_text{0xb2d6c0};
    gfx::Color accent{0xffd938};
    gfx::Color outline{0x173a2c};
    /// The crumbs of each fruit.
    std::array<gfx::Color, fruits.size()> juice{{{0xee4433}, {0xf5b01b}, {0x9a3fc9}}};
    /// What the pictures of the snake mostly are. Transparent if the skin does not say.
    gfx::Color snake{0x4d6cf0};
    /// From the second seat on. None is blue or green, as the first snake and the ground are.
    std::array<gfx::Color, max_seats - 1> rival_colors{
        {{0xff8400}, {0xff30b8}, {0xffec00}, {0x8c20ff}, {0xf00808}, {0x00c8a0}, {0xc8c8d0}}};

    BodyStyle body = BodyStyle::tube;
    Movement movement = Movement::glide;
    Corners corners = Corners::round;
    Letters letters = Letters::smooth;
    Dye rivals = Dye::dyed;
    Dye warps = Dye::dyed;
    Sceneries sceneries = Sceneries::shown;
    float head_cells = 1.6F;
    float food_cells = 1.2F;
    float wall_height_cells = 0.22F;
    int gloss = 70;  ///< Per cent.

    /// Which there are of the pictures that a skin can do without.
    PictureNames extras = meadow_extras();

    /// The place that it is dressed for, whose pictures come before the skin's.
    std::optional<Scenery> scenery;

    bool has(std::string_view picture) const { return extras.contains(picture); }
    /// The name by which a scene asks for a picture of the ground, the walls or the surroundings.
    std::string_view picture(std::string_view name) const;
    /// Those of `pictures` that it has, by such names.
    std::vector<std::string_view> among(std::span<const std::string_view> pictures) const;
    bool casts_shadows() const { return shadow.alpha > 0; }
    /// For marks on the ground.
    gfx::Color ink() const { return mortar.alpha > 0 ? mortar : wall; }
    /// The ground of a button, which needs more to stand out from black.
    gfx::Color button() const { return text.with_alpha(panel == gfx::Color{0x000000} ? 56 : 24); }
    int radius(int if_round) const { return corners == Corners::round ? if_round : 0; }

    bool operator==(const Theme&) const = default;
};

}  // namespace snake::ui
