#include "screens/awards/achievement_view.hpp"

#include <algorithm>
#include <array>

#include "ui/menu/emblems.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

#define SNAKE_GLYPH(name) "icons/achievements/" #name,
constexpr formats::Names<career::Achievement, career::all_achievements.size()> achievement_glyphs{
    {SNAKE_EACH_ACHIEVEMENT(SNAKE_GLYPH)}};
#undef SNAKE_GLYPH

gfx::Color family_hue(career::Achievement achievement) {
    constexpr auto hues =
        std::to_array<std::uint32_t>({0x2f7fe0, 0xdc4655, 0xe0720c, 0x2c9c5c, 0x8a58dc});
    return {hues.at(static_cast<std::size_t>(achievement) / career::achievements_in_a_family)};
}

/// Each of these two returns the ink for the glyph.
gfx::Color draw_earned_badge(ui::Canvas& canvas, gfx::Rect square, gfx::Color hue) {
    const ui::Theme& theme = canvas.theme();
    if (ui::has_few_colours(theme)) {
        // Not in the accent, which shows the focus.
        canvas.disc(square, theme.panel);
        canvas.disc(square.grown(-canvas.px(2)), theme.text);
        return theme.panel;
    }
    canvas.picture("icons/colour/rosette", square);
    const gfx::Rect face = square.grown(-square.width / 8);
    canvas.disc(face, ui::mixed(hue, {0x000000}, 0.35F));
    canvas.disc(face.grown(-std::max(square.width / 40, 1)), hue);
    return {0xffffff};
}

gfx::Color draw_empty_badge(ui::Canvas& canvas, gfx::Rect square) {
    const ui::Theme& theme = canvas.theme();
    const gfx::Rect rim = square.grown(-square.width / 24);
    canvas.disc(rim, ui::mixed(theme.panel, theme.muted_text, 0.4F));
    canvas.disc(rim.grown(-canvas.px(1)), theme.panel);
    return theme.muted_text;
}

void draw_lifebuoy_corner(ui::Canvas& canvas, gfx::Rect square) {
    const int side = square.width * 2 / 5;
    const gfx::Rect corner{square.right() - side, square.bottom() - side, side, side};
    canvas.disc(corner, canvas.theme().panel);
    canvas.picture("icons/assisted", corner.grown(-canvas.px(1)), canvas.theme().text);
}

}  // namespace

std::string achievement_name(career::Achievement achievement, const ui::Catalogue& text) {
    return text[fmt::format("achievement_name.{}", career::achievement_names[achievement])];
}

std::string achievement_task(career::Achievement achievement, const ui::Catalogue& text) {
    return text.format(fmt::format("achievement_task.{}", career::achievement_names[achievement]),
                       career::goal_of(achievement));
}

void draw_headway_bar(ui::Canvas& canvas, const career::Headway& headway, gfx::Rect bar) {
    const ui::Theme& theme = canvas.theme();
    const int radius = theme.radius(bar.height);
    canvas.box(bar.grown(canvas.px(1)), theme.panel, radius);
    canvas.box(bar, ui::mixed(theme.panel, theme.muted_text, 0.3F), radius);
    bar.width = bar.width * std::min(headway.best.result, headway.goal) / headway.goal;
    canvas.box(bar, theme.accent, radius);
}

void draw_achievement(ui::Canvas& canvas, career::Achievement achievement,
                      const career::Headway& headway, gfx::Rect area) {
    const int side = std::min(area.width, area.height);
    const gfx::Rect square = gfx::Rect::around(area.centre(), {side, side});
    const gfx::Color ink = headway.is_earned()
                               ? draw_earned_badge(canvas, square, family_hue(achievement))
                               : draw_empty_badge(canvas, square);
    canvas.picture(achievement_glyphs[achievement], square.grown(-side * 9 / 40), ink);
    if (headway.needed_assistance()) {
        draw_lifebuoy_corner(canvas, square);
    } else if (!headway.is_earned() && headway.best.result > 0) {
        const int height = std::max(side / 10, canvas.px(3));
        draw_headway_bar(canvas, headway,
                         {square.x + side / 8, square.bottom() - height - canvas.px(1),
                          side - 2 * (side / 8), height});
    }
}

}  // namespace snake::screens
