#include "ui/menu/menu_view.hpp"

#include "ui/easing.hpp"
#include "ui/menu/item_view.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

void draw_scroll_bar(Canvas& canvas, const MenuLayout& layout) {
    const Rect list = layout.list;
    const int content = list.height + layout.most_scroll;
    const int width = canvas.px(4);
    const int radius = canvas.theme().radius(width);
    const Rect track{(list.right() + layout.panel.right() - width) / 2, list.y, width, list.height};
    canvas.box(track, canvas.theme().text.with_alpha(30), radius);
    canvas.box({track.x, track.y + list.height * layout.scroll / content, width,
                list.height * list.height / content},
               canvas.theme().muted_text, radius);
}

void draw_title(Canvas& canvas, const Menu& menu, const MenuLayout& layout) {
    const Theme& theme = canvas.theme();
    const Rect area = layout.title;
    const int indent = canvas.px(menu.emblem.empty() ? 5 : 42);
    if (!menu.emblem.empty()) {
        draw_emblem(canvas, menu.emblem, {area.x, area.y, canvas.px(34), area.height}, theme.text);
    }
    draw_fitted(canvas, menu.title, {area.x + indent, area.y, area.width - indent, area.height},
                {canvas.px(21), theme.text});
    draw_close_button(canvas, layout.close.centre());
}

void draw_hint(Canvas& canvas, const std::string& hint, Rect area) {
    const TextStyle style{canvas.px(12), canvas.theme().muted_text};
    if (canvas.text_width(hint, style.size) <= area.width) {
        draw_line(canvas, hint, area, style);
    } else {
        draw_paragraph(canvas, hint, area, style);
    }
}

/// The panel, and all that is on it but the rows.
void draw_surround(Canvas& canvas, const Menu& menu, const MenuLayout& layout,
                   std::optional<MenuPosition> focus) {
    draw_panel(canvas, layout.panel);
    if (!menu.docked) {
        draw_title(canvas, menu, layout);
    }
    if (focus) {
        draw_hint(canvas, menu.rows[focus->row][focus->column].hint, layout.hint);
    }
    if (layout.most_scroll > 0) {
        draw_scroll_bar(canvas, layout);
    }
    if (menu.aside.draw) {
        const Canvas::Layer clipped(canvas, layout.aside.intersection(layout.list));
        menu.aside.draw(canvas, layout.aside);
    }
}

/// Never quite clear, so that the first frame already answers the key.
float opacity_of(std::size_t row, const Menu& menu, const MenuLayout& layout,
                 const MenuMoment& moment) {
    const bool stands = row >= layout.end_listed && menu.shelf == Shelf::standing;
    return stands ? 1 : 0.4F + 0.6F * ease_out(moment.entrance);
}

/// Calls `draw` with a view of each item that is in sight, under the clip of its row.
template <typename Draw>
void for_each_item(Canvas& canvas, const Menu& menu, const MenuLayout& layout,
                   const MenuMoment& moment, Draw draw) {
    for (std::size_t row = 0; row < menu.rows.size(); ++row) {
        const bool scrolls = layout.is_listed(row) && layout.most_scroll > 0;
        if (scrolls && !layout.rows[row].front().bounds.overlaps(layout.list)) {
            continue;
        }
        const Canvas::Layer clipped(canvas, scrolls ? layout.list : canvas.bounds(),
                                    opacity_of(row, menu, layout, moment));
        for (std::size_t column = 0; column < menu.rows[row].size(); ++column) {
            const MenuItem& item = menu.rows[row][column];
            const MenuLayout::Place& place = layout.rows[row][column];
            const bool lit = item.focusable() && moment.highlight.contains(place.bounds.centre());
            draw(ItemView(canvas, item, place, lit), place.bounds, row >= layout.end_listed);
        }
    }
}

/// Pictures come in one after another from the top left, so that no frame has to rasterise all.
float picture_opacity(Rect bounds, Rect panel, float entrance) {
    const gfx::Vec way = gfx::Vec::of(bounds.x - panel.x, bounds.y - panel.y);
    const gfx::Vec span = gfx::Vec::of(panel.width, panel.height);
    const float start = std::clamp(0.3F * way.x / span.x + 0.6F * way.y / span.y, 0.F, 0.75F);
    return ramp(entrance, start, start + 0.25F);
}

}  // namespace

void draw_close_button(Canvas& canvas, gfx::Point centre) {
    const Theme& theme = canvas.theme();
    const Rect close = Rect::around(centre, {canvas.px(26), canvas.px(26)});
    canvas.box(close, theme.button(), theme.radius(close.width));
    canvas.icon("icons/close", close.centre(), 12, theme.muted_text);
}

void draw_menu(Canvas& canvas, const Menu& menu, const MenuLayout& layout,
               const MenuMoment& moment) {
    const Theme& theme = canvas.theme();
    if (layout.end_listed > 0) {
        const Canvas::Layer fading(canvas, canvas.bounds(), opacity_of(0, menu, layout, moment));
        draw_surround(canvas, menu, layout, moment.focus);
    }
    for_each_item(canvas, menu, layout, moment, [&](ItemView view, Rect bounds, bool on_shelf) {
        on_shelf ? draw_panel(canvas, bounds, item_corner) : view.draw_face();
    });
    if (moment.focus) {
        const bool scrolls = layout.is_listed(moment.focus->row) && layout.most_scroll > 0;
        const Canvas::Layer clipped(canvas, scrolls ? layout.list : canvas.bounds(),
                                    opacity_of(moment.focus->row, menu, layout, moment));
        draw_raised(canvas, moment.highlight, theme.accent, theme.radius(canvas.px(item_corner)));
    }
    for_each_item(canvas, menu, layout, moment, [&](ItemView view, Rect bounds, bool on_shelf) {
        view.draw_content(on_shelf ? 1 : picture_opacity(bounds, layout.panel, moment.entrance));
    });
}

}  // namespace snake::ui
