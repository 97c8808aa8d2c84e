#include "screens/awards/medal_view.hpp"

#include <array>

#include "screens/describe.hpp"
#include "ui/menu/emblems.hpp"

namespace snake::screens {
namespace {

struct MedalArt {
    ui::Emblem emblem;
    gfx::Color metal;  ///< For the icon.
};

/// From bronze on.
constexpr auto medal_art = std::to_array<MedalArt>({
    {{"icons/colour/medal_bronze", "icons/medal_bronze"}, {0xff9448}},
    {{"icons/colour/medal_silver", "icons/medal_silver"}, {0xe4ecf4}},
    {{"icons/colour/medal_gold", "icons/medal_gold"}, {0xffe030}},
    {{"icons/colour/medal_crown", "icons/medal_crown"}, {0xffe030}},
});

void draw_lifebuoy_on(ui::Canvas& canvas, gfx::Rect medal) {
    const ui::Theme& theme = canvas.theme();
    const int side = std::max(medal.width * 2 / 5, std::min(canvas.px(11), medal.width * 3 / 5));
    const gfx::Rect corner{medal.right() - side, medal.bottom() - side, side, side};
    if (ui::has_few_colours(theme)) {
        canvas.box(corner, theme.panel, theme.radius(side));
        canvas.picture("icons/assisted", corner, theme.text);
    } else {
        canvas.picture("icons/colour/assisted", corner);
    }
}

}  // namespace

std::string medal_name(career::Medal medal, const ui::Catalogue& text) {
    return text[fmt::format("medal.{}", career::medal_names[medal])];
}

std::string square_name(career::Square square, const ui::Catalogue& text) {
    return text.format(fmt::format("medal_square.{}", career::size_names.at(square.size)),
                       square.mode ? mode_name(*square.mode, text) : text["medals.plain"]);
}

std::string counting_note(career::Square square, const ui::Catalogue& text) {
    if (square.mode == Mode::zen) {
        return text.format("medals.stops", career::stops_forgiven);
    }
    return square.mode && career::shortening_modes.has(*square.mode) ? text["medals.losses"] : "";
}

void draw_medal(ui::Canvas& canvas, career::Medal medal, gfx::Rect area, bool assisted) {
    const ui::Theme& theme = canvas.theme();
    const gfx::Rect square = ui::square_in(area);
    if (medal == career::Medal::none) {
        canvas.picture("icons/medal_none", square, theme.muted_text.with_alpha(130));
        return;
    }
    const auto& [emblem, metal] = medal_art.at(static_cast<std::size_t>(medal) - 1);
    if (ui::has_few_colours(theme)) {
        const bool is_on_black = theme.panel == gfx::Color{0x000000};
        canvas.picture(emblem.icon, square, is_on_black ? metal : theme.text);
    } else {
        canvas.picture(emblem.illustration, square);
    }
    if (assisted) {
        draw_lifebuoy_on(canvas, square);
    }
}

}  // namespace snake::screens
