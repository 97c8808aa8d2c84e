#include "ui/menu/emblems.hpp"

#include <string>

#include "assets/assets.hpp"
#include "ui/menu/mode_groups.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

void draw_inset_icon(Canvas& canvas, std::string_view icon, gfx::Rect square, gfx::Color ink) {
    const gfx::Rect place = square.grown(-square.width / 7);
    canvas.picture(icon, place, ink);
}

}  // namespace

bool has_few_colours(const Theme& theme) {
    return theme.corners == Corners::square || theme.panel == gfx::Color{0x000000};
}

gfx::Rect square_in(gfx::Rect area) {
    const int side = std::min(area.width, area.height);
    return gfx::Rect::around(area.centre(), {side, side});
}

void draw_emblem(Canvas& canvas, Emblem emblem, gfx::Rect area, gfx::Color ink) {
    if (has_few_colours(canvas.theme())) {
        draw_inset_icon(canvas, emblem.icon, square_in(area), ink);
    } else {
        canvas.picture(emblem.illustration, square_in(area));
    }
}

void draw_mode_badge(Canvas& canvas, Mode mode, gfx::Rect area, gfx::Color ink) {
    gfx::Rect square = square_in(area);
    if (!has_few_colours(canvas.theme())) {
        draw_raised(canvas, square, {group_of(mode).hue}, square.width / 3);
        square = square.grown(-square.width / 16).moved(0, -canvas.px(1));
        ink = {0xffffff};
    }
    draw_inset_icon(canvas, mode_icons[mode], square, ink);
}

bool has_icon(std::string_view name) {
    return assets::find(std::string(name) + ".svg").has_value();
}

}  // namespace snake::ui
