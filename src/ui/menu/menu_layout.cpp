#include "ui/menu/menu_layout.hpp"

#include <numeric>

#include "ui/hud/top_bar.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

int height_of(const MenuRow& row, const Canvas& canvas) {
    return canvas.px(std::ranges::max_element(row, {}, &MenuItem::height)->height);
}

MenuLayout::Place place(const MenuItem& item, Rect bounds, const Canvas& canvas) {
    if (item.kind != MenuItem::Kind::choice && item.kind != MenuItem::Kind::slider) {
        return {bounds};
    }
    const int arrow = canvas.px(28);
    const bool whole_row = item.label.empty();
    const Rect less{whole_row ? bounds.x : bounds.right() - canvas.px(210), bounds.y, arrow,
                    bounds.height};
    const Rect more{bounds.right() - arrow, bounds.y, arrow, bounds.height};
    Rect track{less.right(), bounds.y, more.x - less.right(), bounds.height};
    if (item.kind == MenuItem::Kind::slider) {
        const int knob_room = canvas.px(5);
        track.x += knob_room;
        track.width -= knob_room + canvas.px(whole_row ? 112 : 58);
    }
    return {bounds, less, more, track};
}

std::vector<MenuLayout::Place> lay_out_row(const MenuRow& row, Rect area, int gap,
                                           const Canvas& canvas) {
    const float total = std::transform_reduce(row.begin(), row.end(), 0.F, std::plus{},
                                              [](const MenuItem& item) { return item.weight; });
    std::vector<MenuLayout::Place> places;
    float filled = 0;
    int left = area.x;
    for (const MenuItem& item : row) {
        filled += item.weight;
        const int next =
            area.x + gfx::to_pixel(static_cast<float>(area.width + gap) * filled / total);
        places.push_back(place(item, {left, area.y, next - gap - left, area.height}, canvas));
        left = next;
    }
    return places;
}

bool has_hints(const Menu& menu) {
    return std::ranges::any_of(menu.rows, [](const MenuRow& row) {
        return std::ranges::any_of(row, [](const MenuItem& item) { return !item.hint.empty(); });
    });
}

}  // namespace

MenuLayout lay_out(const Menu& menu, const Canvas& canvas) {
    const int gap = canvas.px(5);
    const int padding = canvas.px(menu.docked ? 9 : 16);
    const int header = menu.docked ? padding : canvas.px(50);
    const int footer = has_hints(menu) ? canvas.px(50) : padding;
    int content = -gap;
    for (const MenuRow& row : menu.rows) {
        content += height_of(row, canvas) + gap;
    }

    const Rect room = canvas.bounds().grown(-canvas.px(8));
    Rect panel = Rect::around(
        room.centre(),
        {std::min(canvas.px(menu.width), room.width),
         std::min(std::max(header + content + footer, canvas.px(menu.least_height)), room.height)});
    if (const int clear = top_bar_rect(canvas).bottom() + canvas.px(4);
        clear + panel.height <= room.bottom()) {
        panel.y = std::max(panel.y, clear);
    }
    if (menu.docked) {
        panel.y = room.bottom() - panel.height;
    }
    if (menu.corner) {
        panel.x = std::max(std::min(menu.corner->x, room.right() - panel.width), room.x);
        panel.y = std::max(std::min(menu.corner->y, room.bottom() - panel.height), room.y);
    }

    MenuLayout layout{.panel = panel, .row_height = canvas.px(MenuItem{}.height) + gap};
    layout.list = {panel.x + padding, panel.y + header, panel.width - 2 * padding,
                   panel.height - header - footer};
    layout.close = {panel.right() - header, panel.y, header, header};
    layout.title = {layout.list.x + gap, panel.y, layout.close.x - layout.list.x - gap, header};
    layout.hint = {layout.list.x + gap, layout.list.bottom() + canvas.px(8),
                   layout.list.width - 2 * gap, footer - canvas.px(12)};
    layout.most_scroll = std::max(content - layout.list.height, 0);
    Rect area = layout.list;
    for (const MenuRow& row : menu.rows) {
        area.height = height_of(row, canvas);
        layout.rows.push_back(lay_out_row(row, area, gap, canvas));
        area.y += area.height + gap;
    }
    return layout;
}

}  // namespace snake::ui
