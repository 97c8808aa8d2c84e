#include "ui/menu/menu_layout.hpp"

#include <numeric>
#include <span>

#include "ui/paragraph.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

constexpr float row_gap = 5;
constexpr float shelf_gap = 5;
constexpr float window_margin = 8;

/// A note's row grows to hold all of its lines.
int height_of(const MenuRow& row, int width, const Canvas& canvas) {
    const int height = canvas.px(std::ranges::max_element(row, {}, &MenuItem::height)->height);
    if (row.front().kind != MenuItem::Kind::note) {
        return height;
    }
    const int size = canvas.px(note_text_size);
    const auto lines = wrap(canvas, row.front().label, size, width - 2 * canvas.px(item_padding));
    return std::max(
        height, canvas.px(note_margin + 6) + static_cast<int>(lines.size()) * line_height(size));
}

/// How much lower the row can be with no harm. A picture may hold text, so it keeps its height.
int slack_of(const MenuRow& row, int height, const Canvas& canvas) {
    if (const auto least = row.back().least_height) {
        return std::max(height - canvas.px(*least), 0);
    }
    const bool yields = std::ranges::any_of(row, [](const MenuItem& item) {
        return item.focusable() || item.kind == MenuItem::Kind::tile;
    });
    return yields ? std::clamp(height - canvas.px(26), 0, height / 4) : 0;
}

/// The rows close up if that saves them from scrolling in `room`.
std::vector<int> heights_of(std::span<const MenuRow> rows, gfx::Size room, const Canvas& canvas) {
    std::vector<int> heights;
    int excess = -canvas.px(row_gap) - room.height;
    int slack = 0;
    for (const MenuRow& row : rows) {
        heights.push_back(height_of(row, room.width, canvas));
        excess += heights.back() + canvas.px(row_gap);
        slack += slack_of(row, heights.back(), canvas);
    }
    if (excess > 0 && excess <= slack) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            heights[row] -=
                (slack_of(rows[row], heights[row], canvas) * excess + slack - 1) / slack;
        }
    }
    return heights;
}

MenuLayout::Place place_of(const MenuItem& item, Rect bounds, const Canvas& canvas) {
    if (item.tick) {
        const int width = std::min(bounds.height, bounds.width * 2 / 9);
        return {.bounds = bounds, .box = {bounds.right() - width, bounds.y, width, bounds.height}};
    }
    if (item.kind != MenuItem::Kind::choice && item.kind != MenuItem::Kind::slider) {
        return {bounds};
    }
    const int arrow = canvas.px(28);
    const bool whole_row = item.label.empty();
    const int control = std::min(canvas.px(210), bounds.width * 3 / 5);
    const Rect less{whole_row ? bounds.x : bounds.right() - control, bounds.y, arrow,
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
        places.push_back(place_of(item, {left, area.y, next - gap - left, area.height}, canvas));
        left = next;
    }
    return places;
}

bool has_hints(const Menu& menu) {
    return std::ranges::any_of(menu.rows, [](const MenuRow& row) {
        return std::ranges::any_of(row, [](const MenuItem& item) { return !item.hint.empty(); });
    });
}

Rect place_panel(const Menu& menu, gfx::Size size, Rect room) {
    Rect panel = Rect::around(room.centre(), size);
    if (menu.docked || menu.has_shelf()) {
        panel.y = room.bottom() - panel.height;
    }
    if (menu.corner) {
        panel.x = std::max(std::min(menu.corner->x, room.right() - panel.width), room.x);
        panel.y = std::max(std::min(menu.corner->y, room.bottom() - panel.height), room.y);
    }
    return panel;
}

void lay_out_header(MenuLayout& layout, const Menu& menu, const Canvas& canvas) {
    const Rect panel = layout.panel;
    const int height = layout.list.y - panel.y;
    layout.close = {panel.right() - height, panel.y, height, height};
    layout.title = {layout.list.x, panel.y, layout.close.x - layout.list.x, height};
    if (layout.first_listed > 0) {
        const gfx::Size size{canvas.px(menu.header_width), canvas.px(30)};
        const Rect area{layout.close.x - size.width, panel.y + (height - size.height) / 2,
                        size.width, size.height};
        layout.title.width -= size.width + canvas.px(row_gap);
        layout.rows.push_back(lay_out_row(menu.rows.front(), area, canvas.px(row_gap), canvas));
    }
}

void lay_out_list(MenuLayout& layout, const Menu& menu, std::span<const int> heights,
                  const Canvas& canvas) {
    const int gap = canvas.px(row_gap);
    const Menu::Aside& aside = menu.aside;
    const int indent = gfx::to_pixel(static_cast<float>(layout.list.width) * aside.share);
    int y = layout.list.y;
    for (const int height : heights) {
        const std::size_t row = layout.rows.size();
        Rect area{layout.list.x, y, layout.list.width, height};
        if (row >= aside.first_row && row < aside.first_row + aside.rows) {
            const Rect beside{area.x, y, indent - gap, height};
            layout.aside = row == aside.first_row ? beside : layout.aside.hull(beside);
            area = {area.x + indent, y, area.width - indent, height};
        }
        layout.rows.push_back(lay_out_row(menu.rows[row], area, gap, canvas));
        y += height + gap;
    }
}

void lay_out_panel(MenuLayout& layout, const Menu& menu, Rect room, const Canvas& canvas) {
    const int gap = canvas.px(row_gap);
    const int padding = canvas.px(menu.docked ? 9 : 14);
    const int header = menu.docked ? padding : canvas.px(50);
    const int footer = has_hints(menu) ? canvas.px(46) : padding;
    const int width = std::min(canvas.px(menu.width), room.width);
    const std::vector heights = heights_of(
        std::span(menu.rows).subspan(layout.first_listed, layout.end_listed - layout.first_listed),
        {width - 2 * padding, room.height - header - footer}, canvas);
    const int content =
        std::reduce(heights.begin(), heights.end()) + gap * (static_cast<int>(heights.size()) - 1);
    const int height = std::max(header + content + footer, canvas.px(menu.least_height));

    const Rect panel = place_panel(menu, {width, std::min(height, room.height)}, room);
    layout.panel = panel;
    layout.list = {panel.x + padding, panel.y + header, panel.width - 2 * padding,
                   panel.height - header - footer};
    layout.hint = {layout.list.x + gap, layout.list.bottom() + canvas.px(5),
                   layout.list.width - 2 * gap, footer - canvas.px(10)};
    layout.most_scroll = std::max(content - layout.list.height, 0);
    lay_out_header(layout, menu, canvas);
    lay_out_list(layout, menu, heights, canvas);
}

}  // namespace

void MenuLayout::shift(int scrolled, int drop) {
    scroll = scrolled;
    for (Rect* part : {&panel, &title, &close, &list, &hint}) {
        part->y += drop;
    }
    aside.y += drop - scroll;
    for (std::size_t row = 0; row < end_listed; ++row) {
        for (Place& place : rows[row]) {
            for (Rect* part : {&place.bounds, &place.less, &place.more, &place.track, &place.box}) {
                part->y += is_listed(row) ? drop - scroll : drop;
            }
        }
    }
}

gfx::Rect shelf_rect(const Canvas& canvas, std::size_t tiles) {
    const Rect room = canvas.bounds().grown(-canvas.px(window_margin));
    const auto count = static_cast<int>(tiles);
    const int width = std::min(count * canvas.px(156), room.width);
    // A narrow tile has its picture over its words, not beside them.
    const int height = canvas.px(width >= count * canvas.px(136) ? 52 : 74);
    return {room.centre().x - width / 2, room.bottom() - height, width, height};
}

MenuLayout lay_out(const Menu& menu, const Canvas& canvas) {
    MenuLayout layout{.first_listed = menu.header_width > 0 ? 1U : 0U,
                      .end_listed = menu.rows.size() - (menu.has_shelf() ? 1 : 0),
                      .row_height = canvas.px(MenuItem{}.height) + canvas.px(row_gap)};
    Rect room = canvas.bounds().grown(-canvas.px(window_margin));
    if (menu.has_shelf()) {
        layout.shelf = shelf_rect(canvas, menu.rows.back().size());
        const int way_out = canvas.bounds().bottom() - layout.shelf.y;
        layout.shelf.y += gfx::to_pixel(static_cast<float>(way_out) * menu.sunk);
        room.height = layout.shelf.y - canvas.px(12) - room.y;
    }
    if (layout.end_listed > 0) {
        lay_out_panel(layout, menu, room, canvas);
    } else {
        layout.panel = layout.shelf;
    }
    if (menu.has_shelf()) {
        layout.rows.push_back(
            lay_out_row(menu.rows.back(), layout.shelf, canvas.px(shelf_gap), canvas));
    }
    return layout;
}

}  // namespace snake::ui
