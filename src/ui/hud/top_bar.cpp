#include "ui/hud/top_bar.hpp"

#include <bitset>

#include "ui/hud/bar_fields.hpp"
#include "ui/hud/scoreboard.hpp"
#include "ui/paragraph.hpp"

namespace snake::ui {
namespace {

constexpr std::array fields_from_left{
    BarField::score,  BarField::best,  BarField::time,  BarField::target, BarField::steps,
    BarField::length, BarField::speed, BarField::fruit, BarField::powers, BarField::modes};

using FieldSet = std::bitset<fields_from_left.size()>;

/// The most important fields that fit in `room`. Those of a plain round always do.
FieldSet fields_that_fit(Canvas& canvas, const Catalogue& text, const TopBar& bar, int room) {
    FieldSet fitting;
    if (!bar.state.rules.modes.any() && bar.state.rules.target == 0) {
        return fitting.set();
    }
    const Canvas::Layer unseen(canvas, {});
    for (std::size_t field = 0; field < fitting.size(); ++field) {
        const int width = draw_bar_field(canvas, text, bar, static_cast<BarField>(field), 0);
        fitting[field] = width <= room;
        room -= fitting[field] ? width : 0;
    }
    return fitting;
}

/// Returns the width taken.
int draw_fields(Canvas& canvas, const Catalogue& text, const TopBar& bar, gfx::Rect room) {
    const FieldSet fitting = fields_that_fit(canvas, text, bar, room.width);
    int width = 0;
    for (const BarField field : fields_from_left) {
        if (fitting[static_cast<std::size_t>(field)]) {
            width += draw_bar_field(canvas, text, bar, field, room.x + width);
        }
    }
    return width;
}

void draw_menu_button(Canvas& canvas, gfx::Rect button, std::string_view key) {
    const Theme& theme = canvas.theme();
    const int middle = button.centre().x;
    canvas.box(button, theme.button(), canvas.theme().radius(canvas.px(8)));
    canvas.icon("icons/menu", {middle, button.y + canvas.px(13)}, 16, theme.text);
    canvas.text(key, {middle, button.bottom() - canvas.px(8)}, {canvas.px(9), theme.muted_text},
                Align::centre);
}

/// A sign for each lasting state, to the left of `button`.
void draw_signs(Canvas& canvas, const TopBar& bar, gfx::Rect button) {
    gfx::Point sign{button.x - canvas.px(14),
                    button.y + canvas.px(bar.muted && bar.assisted ? 8 : 18)};
    for (const auto& [shown, icon] :
         {std::pair{bar.muted, "icons/muted"}, {bar.assisted, "icons/assisted"}}) {
        if (shown) {
            canvas.icon(icon, sign, 16, canvas.theme().muted_text);
            sign.y += canvas.px(20);
        }
    }
}

}  // namespace

gfx::Rect top_bar_rect(const Canvas& canvas) {
    return {0, 0, canvas.bounds().width, canvas.px(46)};
}

gfx::Rect below_top_bar(const Canvas& canvas) {
    const int top = top_bar_rect(canvas).bottom();
    return {0, top, canvas.bounds().width, canvas.bounds().height - top};
}

gfx::Rect menu_button_rect(const Canvas& canvas) {
    const gfx::Rect bar = top_bar_rect(canvas);
    return {bar.right() - bar.height - canvas.px(2), 0, bar.height, bar.height};
}

void draw_top_bar(Canvas& canvas, const Catalogue& text, const TopBar& bar) {
    canvas.box(top_bar_rect(canvas), canvas.theme().bar);
    gfx::Rect button = menu_button_rect(canvas).grown(-canvas.px(5));
    const bool has_heading = !bar.heading.empty();
    int left = canvas.px(16);
    const gfx::Rect room{left, 0, button.x - canvas.px(has_heading ? 100 : 26) - left,
                         top_bar_rect(canvas).height};
    left += bar.state.snakes.size() > 1 ? draw_scoreboard(canvas, text, bar, room)
                                        : draw_fields(canvas, text, bar, room);
    if (has_heading) {
        button.x = button.right();
        const int right = button.x - canvas.px(bar.muted || bar.assisted ? 30 : 8);
        const TextStyle style{
            canvas.px(13), bar.heading_is_button ? canvas.theme().text : canvas.theme().muted_text};
        if (bar.heading_is_button) {
            const int width = std::min(canvas.text_width(bar.heading, style.size), right - left);
            const int padding = canvas.px(8);
            canvas.box({right - width - padding, button.y, width + 2 * padding, button.height},
                       canvas.theme().button(), canvas.theme().radius(padding));
        }
        draw_line(canvas, bar.heading, {left, 0, right - left, top_bar_rect(canvas).height}, style,
                  Align::right);
    } else {
        draw_menu_button(canvas, button, bar.menu_key);
    }
    draw_signs(canvas, bar, button);
}

}  // namespace snake::ui
