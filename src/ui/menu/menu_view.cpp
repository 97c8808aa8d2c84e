#include "ui/menu/menu_view.hpp"

#include <numeric>

#include "ui/hud/top_bar.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;
using Kind = MenuItem::Kind;

constexpr float item_padding = 12;
constexpr float note_margin = 18;
constexpr float note_text_size = 14;

/// A note's row grows to hold all of its lines.
int height_of(const MenuRow& row, int width, const Canvas& canvas) {
    const int height = canvas.px(std::ranges::max_element(row, {}, &MenuItem::height)->height);
    if (row.front().kind != Kind::note) {
        return height;
    }
    const int size = canvas.px(note_text_size);
    const auto lines = wrap(canvas, row.front().label, size, width - 2 * canvas.px(item_padding));
    return std::max(
        height, canvas.px(note_margin + 6) + static_cast<int>(lines.size()) * line_height(size));
}

MenuLayout::Place place(const MenuItem& item, Rect bounds, const Canvas& canvas) {
    if (item.kind != Kind::choice && item.kind != Kind::slider) {
        return {bounds};
    }
    const int arrow = canvas.px(28);
    const bool whole_row = item.label.empty();
    const Rect less{whole_row ? bounds.x : bounds.right() - canvas.px(210), bounds.y, arrow,
                    bounds.height};
    const Rect more{bounds.right() - arrow, bounds.y, arrow, bounds.height};
    Rect track{less.right(), bounds.y, more.x - less.right(), bounds.height};
    if (item.kind == Kind::slider) {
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

/// Three small stars, of which the first `lit` are earned.
void draw_rating(Canvas& canvas, int lit, gfx::Point centre, gfx::Color color) {
    for (int star = 0; star < 3; ++star) {
        canvas.icon(star < lit ? "icons/star" : "icons/no_star",
                    {centre.x + (star - 1) * canvas.px(13), centre.y}, 12,
                    star < lit ? color : color.with_alpha(110));
    }
}

/// The focus swaps light and dark, and every state has a shape, so nothing rests on colour.
class ItemView {
public:
    ItemView(Canvas& canvas, const MenuItem& item, const MenuLayout::Place& place, int scroll,
             bool focused)
        : canvas_(canvas),
          item_(item),
          place_{place.bounds.moved(0, -scroll), place.less.moved(0, -scroll),
                 place.more.moved(0, -scroll), place.track.moved(0, -scroll)},
          inner_{place_.bounds.x + canvas.px(item_padding), place_.bounds.y,
                 place_.bounds.width - 2 * canvas.px(item_padding), place_.bounds.height},
          focused_(focused),
          ink_(focused ? canvas.theme().panel : canvas.theme().text),
          faint_ink_(focused ? ink_ : canvas.theme().muted_text) {}

    void draw() {
        const Theme& theme = canvas_.theme();
        if (item_.focusable()) {
            canvas_.box(place_.bounds, focused_ ? theme.accent : theme.button(), radius(8));
        }
        switch (item_.kind) {
            case Kind::label:
                draw_line(canvas_, item_.label, place_.bounds.grown(-canvas_.px(5)), style(14));
                break;
            case Kind::picture: item_.picture(canvas_, place_.bounds); break;
            case Kind::button: draw_button(); break;
            case Kind::link: draw_link(); break;
            case Kind::toggle: draw_toggle(); break;
            case Kind::choice: draw_choice(); break;
            case Kind::slider: draw_slider(); break;
            case Kind::tile: draw_tile(); break;
            case Kind::icon: canvas_.icon(item_.icon, inner_.centre(), 15, ink_); break;
            case Kind::table_row: draw_cells(); break;
            case Kind::note:
                draw_paragraph(canvas_, item_.label, inner_.moved(0, canvas_.px(note_margin)),
                               faint_style(note_text_size), Align::centre);
                break;
        }
    }

private:
    TextStyle style(float size = 15) const { return {canvas_.px(size), ink_}; }
    TextStyle faint_style(float size) const { return {canvas_.px(size), faint_ink_}; }
    int radius(float units) const { return canvas_.theme().radius(canvas_.px(units)); }
    int middle() const { return inner_.centre().y; }

    void draw_label_up_to(int right) {
        int left = inner_.x;
        if (!item_.icon.empty()) {
            canvas_.icon(item_.icon, {left + canvas_.px(9), middle()}, 20, ink_);
            left += canvas_.px(28);
        }
        draw_line(canvas_, item_.label, {left, inner_.y, right - left, inner_.height}, style());
    }

    void draw_button() {
        const int margin = item_.on ? canvas_.px(24) : canvas_.px(4);
        const Rect bounds = place_.bounds;
        draw_line(canvas_, item_.label,
                  {bounds.x + margin, bounds.y, bounds.width - 2 * margin, bounds.height}, style(),
                  Align::centre);
        if (item_.on) {
            canvas_.icon("icons/tick", {inner_.x + canvas_.px(3), middle()}, 14, ink_);
        }
    }

    void draw_link() {
        const int right = inner_.right() - canvas_.px(16);
        const TextStyle value = faint_style(14);
        const int width = std::min(canvas_.text_width(item_.value, value.size), inner_.width / 2);
        draw_label_up_to(right - width);
        draw_line(canvas_, item_.value, {right - width, inner_.y, width, inner_.height}, value);
        canvas_.icon("icons/chevron", {inner_.right() - canvas_.px(2), middle()}, 14, faint_ink_);
    }

    void draw_toggle() {
        const int side = canvas_.px(20);
        const Rect box{inner_.right() - side, middle() - side / 2, side, side};
        const gfx::Color ground = focused_ ? canvas_.theme().accent : canvas_.theme().panel;
        draw_label_up_to(box.x - canvas_.px(6));
        canvas_.box(box, ink_, radius(5));
        if (item_.on) {
            canvas_.icon("icons/tick", box.centre(), 14, ground);
        } else {
            canvas_.box(box.grown(-canvas_.px(2)), ground, radius(3));
        }
    }

    void draw_arrows() {
        draw_label_up_to(place_.less.x);
        canvas_.icon("icons/chevron", place_.less.centre(), 14, faint_ink_, 180);
        canvas_.icon("icons/chevron", place_.more.centre(), 14, faint_ink_);
    }

    void draw_choice() {
        draw_arrows();
        draw_line(canvas_, item_.value, place_.track, style(14), Align::centre);
    }

    void draw_slider() {
        draw_arrows();
        const int thickness = canvas_.px(4);
        const int knob = canvas_.px(13);
        Rect bar = Rect::around(place_.track.centre(), {place_.track.width, thickness});
        canvas_.box(bar, ink_.with_alpha(70), thickness);
        bar.width = gfx::to_pixel(item_.level * static_cast<float>(bar.width));
        canvas_.box(bar, ink_, thickness);
        canvas_.box(Rect::around({bar.right(), middle()}, {knob, knob}), ink_, knob);
        const int left = place_.track.right();
        draw_line(canvas_, item_.value, {left, inner_.y, place_.more.x - left, inner_.height},
                  style(13), Align::right);
    }

    void draw_cells() {
        float total = 0;
        for (const MenuItem::Cell& cell : item_.cells) {
            total += cell.weight;
        }
        Rect area = inner_;
        for (const MenuItem::Cell& cell : item_.cells) {
            area.width = static_cast<int>(static_cast<float>(inner_.width) * cell.weight / total);
            draw_line(canvas_, cell.text, area, item_.focusable() ? style(13) : faint_style(10),
                      cell.align);
            area.x += area.width;
        }
    }

    void draw_tile() {
        const Rect area = place_.bounds.grown(-canvas_.px(5));
        const int line = canvas_.px(16);
        const int lines = item_.value.empty() ? 1 : 2;
        const Rect frame{area.x, area.y, area.width, area.height - lines * line - canvas_.px(3)};
        canvas_.box(frame, canvas_.theme().window, radius(5));
        {
            const Canvas::Layer clipped(canvas_, frame);
            item_.picture(canvas_, frame);
        }
        const Rect caption{area.x, area.bottom() - lines * line, area.width, line};
        if (item_.stars) {
            draw_line(canvas_, item_.label, caption.moved(canvas_.px(2), 0), style(13));
            draw_rating(canvas_, *item_.stars,
                        {caption.right() - canvas_.px(20), caption.centre().y},
                        focused_ ? ink_ : canvas_.theme().accent);
            return;
        }
        const int margin = item_.on ? line : 0;
        draw_line(canvas_, item_.label,
                  {caption.x + margin, caption.y, caption.width - 2 * margin, line}, style(14),
                  Align::centre);
        draw_line(canvas_, item_.value, caption.moved(0, line), faint_style(11), Align::centre);
        if (item_.on) {
            canvas_.icon("icons/tick", {area.x + line / 2, caption.centre().y}, 13, ink_);
        }
    }

    Canvas& canvas_;
    const MenuItem& item_;
    MenuLayout::Place place_;
    Rect inner_;
    bool focused_;
    gfx::Color ink_;
    gfx::Color faint_ink_;
};

void draw_scroll_bar(Canvas& canvas, const MenuLayout& layout, int scroll) {
    const Rect list = layout.list;
    const int content = list.height + layout.most_scroll;
    const int width = canvas.px(4);
    const Rect track{(list.right() + layout.panel.right() - width) / 2, list.y, width, list.height};
    canvas.box(track, canvas.theme().text.with_alpha(30), width);
    canvas.box({track.x, track.y + list.height * scroll / content, width,
                list.height * list.height / content},
               canvas.theme().muted_text, width);
}

}  // namespace

MenuLayout lay_out(const Menu& menu, const Canvas& canvas) {
    const int gap = canvas.px(5);
    const int padding = canvas.px(menu.docked ? 9 : 16);
    const int header = menu.docked ? padding : canvas.px(50);
    const int footer = has_hints(menu) ? canvas.px(50) : padding;
    const Rect room = canvas.bounds().grown(-canvas.px(8));
    const int width = std::min(canvas.px(menu.width), room.width);
    int content = -gap;
    for (const MenuRow& row : menu.rows) {
        content += height_of(row, width - 2 * padding, canvas) + gap;
    }

    Rect panel = Rect::around(
        room.centre(),
        {width,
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
        area.height = height_of(row, area.width, canvas);
        layout.rows.push_back(lay_out_row(row, area, gap, canvas));
        area.y += area.height + gap;
    }
    return layout;
}

void draw_menu(Canvas& canvas, const Menu& menu, const MenuLayout& layout, const MenuItem* focused,
               int scroll) {
    const Theme& theme = canvas.theme();
    // Half-covered numbers would look like a fault.
    if (const Rect bar = top_bar_rect(canvas); layout.panel.overlaps(bar)) {
        canvas.box(bar, theme.bar);
        dim(canvas, bar);
    }
    // A hairline, for where the panel lies on a top bar of its own colour.
    canvas.box(layout.panel.grown(canvas.px(1)), theme.muted_text.with_alpha(110),
               theme.radius(canvas.px(17)));
    draw_panel(canvas, layout.panel);
    if (!menu.docked) {
        draw_line(canvas, menu.title, layout.title, {canvas.px(21), theme.text});
        canvas.icon("icons/close", layout.close.centre(), 16, theme.muted_text);
    }
    draw_paragraph(canvas, focused->hint, layout.hint, {canvas.px(12), theme.muted_text});
    if (layout.most_scroll > 0) {
        draw_scroll_bar(canvas, layout, scroll);
    }

    const Canvas::Layer list(canvas, layout.list);
    for (std::size_t row = 0; row < menu.rows.size(); ++row) {
        for (std::size_t column = 0; column < menu.rows[row].size(); ++column) {
            const MenuItem& item = menu.rows[row][column];
            ItemView(canvas, item, layout.rows[row][column], scroll,
                     &item == focused && item.focusable())
                .draw();
        }
    }
}

}  // namespace snake::ui
