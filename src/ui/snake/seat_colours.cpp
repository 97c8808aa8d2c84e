#include "ui/snake/seat_colours.hpp"

#include <algorithm>
#include <vector>

#include "gfx/oklab.hpp"

namespace snake::ui {
namespace {

using formats::Colour;

/// From `Colour::coral` on.
constexpr auto wardrobe_colours = std::to_array<gfx::Color>({
    {0xff6857},
    {0xff9408},
    {0x72cc0c},
    {0x06a5b0},
    {0x48b8ff},
    {0x9655f5},
    {0xff74b0},
    {0xf2f8ff},
    {0x464b57},
    {0xc4642c},
    {0xfcc419},
});
static_assert(wardrobe_colours.size() + 1 == formats::colour_names.words.size());

/// Shaded on a light board, or lightened on a dark one, as far as it must be to stand out.
gfx::Color clear_of_ground(gfx::Color colour, const Theme& theme) {
    constexpr float least_ground_distance = 0.08F;
    const gfx::Oklab ground{theme.board};
    const gfx::Oklab alternate{theme.board_alternate};
    const gfx::Color wash{ground.lightness > 0.6F ? 0x000814U : 0xffffffU, 8};
    const auto is_lost = [&](gfx::Oklab seen) {
        return std::min(distance(seen, ground), distance(seen, alternate)) < least_ground_distance;
    };
    constexpr int most_washes = 24;
    for (int washes = 0; washes < most_washes && is_lost(gfx::Oklab{colour}); ++washes) {
        colour.rgb = gfx::over(wash.pixel(), colour.pixel()) & 0xffffffU;
    }
    return colour;
}

/// The colour of the wardrobe that is least like any of `taken`, and not near the player's.
gfx::Color spare_colour(const std::vector<gfx::Oklab>& taken, gfx::Oklab player,
                        gfx::Oklab ground) {
    return std::ranges::max(wardrobe_colours, {}, [&](gfx::Color colour) {
        const gfx::Oklab spare{colour};
        // It matters more to be seen at all than to be told from another rival.
        float nearest =
            distance(spare, player) < least_rival_distance ? 0 : distance(spare, ground) / 2;
        for (const gfx::Oklab& other : taken) {
            nearest = std::min(nearest, distance(spare, other));
        }
        return nearest;
    });
}

}  // namespace

gfx::Color colour_of(Colour colour, const Theme& theme) {
    if (colour == Colour::own || theme.rivals == Dye::undyed) {
        return theme.snake.with_alpha(gfx::opaque);
    }
    return clear_of_ground(wardrobe_colours.at(static_cast<std::size_t>(colour) - 1), theme);
}

std::array<gfx::Color, max_seats> seat_colours(const Theme& theme, std::size_t wearer,
                                               Colour colour) {
    std::array<gfx::Color, max_seats> colours{theme.snake};
    std::ranges::copy(theme.rival_colors, colours.begin() + 1);
    if (colour == Colour::own || theme.rivals == Dye::undyed) {
        return colours;
    }
    const gfx::Color& worn = colours.at(wearer) = colour_of(colour, theme);
    const auto must_change = [&worn, player = gfx::Oklab{worn}](const gfx::Color& other) {
        return &other != &worn &&
               (other.alpha == 0 || distance(gfx::Oklab{other}, player) < least_rival_distance);
    };
    std::vector<gfx::Oklab> taken;
    taken.reserve(max_seats);
    for (const gfx::Color& kept : colours) {
        if (!must_change(kept)) {
            taken.emplace_back(kept);
        }
    }
    for (gfx::Color& other : colours) {
        if (must_change(other)) {
            other = spare_colour(taken, gfx::Oklab{worn}, gfx::Oklab{theme.board});
            taken.emplace_back(other);
        }
    }
    return colours;
}

}  // namespace snake::ui
