#include "ui/menu/item_view.hpp"

#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;
using Kind = MenuItem::Kind;

bool is_ticked(const MenuItem& item) {
    return item.on && item.kind != Kind::toggle;
}

gfx::Color ink_of(const MenuItem& item, const Theme& theme) {
    return item.role == MenuItem::Role::primary || is_ticked(item) ? theme.accent : theme.text;
}

}  // namespace

ItemView::ItemView(Canvas& canvas, const MenuItem& item, const MenuLayout::Place& place, bool lit)
    : canvas_(canvas),
      item_(item),
      place_(place),
      top_{place.bounds.x, place.bounds.y, place.bounds.width, place.bounds.height - canvas.px(2)},
      inner_{top_.x + canvas.px(item_padding), top_.y, top_.width - 2 * canvas.px(item_padding),
             top_.height},
      lit_(lit),
      ink_(lit ? canvas.theme().panel : ink_of(item, canvas.theme())),
      faint_ink_(lit ? ink_ : canvas.theme().muted_text) {}

void ItemView::draw_face() const {
    if (!item_.focusable() && item_.kind != Kind::tile) {
        return;
    }
    const Theme& theme = canvas_.theme();
    const float lift = static_cast<float>(theme.button().alpha) / gfx::opaque;
    const gfx::Color face = mixed(theme.panel, theme.muted_text, 0.09F + 0.7F * lift);
    if (item_.greyed) {
        draw_well(canvas_, place_.bounds);
    } else if (is_ticked(item_)) {
        draw_raised(canvas_, place_.bounds, mixed(face, theme.accent, 0.85F), radius(item_corner));
        canvas_.box(top_.grown(-canvas_.px(2)), face, radius(item_corner - 2));
    } else {
        const bool leads = item_.role == MenuItem::Role::primary;
        draw_raised(canvas_, place_.bounds, leads ? mixed(face, theme.muted_text, 0.16F) : face,
                    radius(item_corner));
    }
}

void ItemView::draw_content(float picture_opacity) {
    picture_opacity_ = picture_opacity;
    switch (item_.kind) {
        case Kind::label:
            inner_ = place_.bounds.grown(-canvas_.px(4));
            draw_label_up_to(inner_.right());
            break;
        case Kind::blank: draw_well(canvas_, place_.bounds); break;
        case Kind::picture: item_.picture(canvas_, place_.bounds); break;
        case Kind::button: draw_button(); break;
        case Kind::chip: draw_chip(); return;
        case Kind::key: draw_key(); break;
        case Kind::link: draw_link(); break;
        case Kind::toggle: draw_toggle(); break;
        case Kind::choice:
            draw_arrows();
            draw_fitted(canvas_, item_.value,
                        {place_.track.x, top_.y, place_.track.width, top_.height}, style(14),
                        Align::centre);
            break;
        case Kind::slider: draw_slider(); break;
        case Kind::tile: draw_tile(); break;
        case Kind::icon: canvas_.icon(item_.icon, top_.centre(), 15, ink_); break;
        case Kind::table_row: draw_cells(); break;
        case Kind::note:
            draw_paragraph(canvas_, item_.label, inner_.moved(0, canvas_.px(note_margin)),
                           faint_style(note_text_size), Align::centre);
            break;
    }
    if (is_ticked(item_)) {
        draw_tick();
    }
}

gfx::Size ItemView::lead_size() const {
    const int height = top_.height - canvas_.px(8);
    if (item_.picture) {
        return {height * 3 / 2, height};
    }
    if (!item_.emblem.empty() || item_.mode) {
        return {height, height};
    }
    const int side =
        std::min(canvas_.px(item_.label.empty() ? 24 : 18), top_.height - canvas_.px(6));
    return item_.icon.empty() ? gfx::Size{} : gfx::Size{side, side};
}

void ItemView::draw_lead(Rect area) const {
    if (picture_opacity_ <= 0) {
        return;
    }
    const Canvas::Layer clipped(canvas_, area, picture_opacity_);
    const int side = std::min({area.width, area.height, canvas_.px(30)});
    const Rect square = Rect::around(area.centre(), {side, side});
    if (item_.picture) {
        draw_well(canvas_, area);
        item_.picture(canvas_, area);
    } else if (!item_.emblem.empty()) {
        draw_emblem(canvas_, item_.emblem, area, ink_);
    } else if (item_.mode) {
        draw_mode_badge(canvas_, *item_.mode, area, ink_);
    } else if (item_.icon.starts_with("icons/")) {
        canvas_.picture(item_.icon, square, ink_);
    } else if (!item_.icon.empty()) {
        // A skin of one ink draws its pictures in the colour of the highlight.
        const bool would_vanish = lit_ && canvas_.theme().accent == canvas_.theme().text;
        canvas_.picture(item_.icon, square, would_vanish ? std::optional(ink_) : std::nullopt);
    }
}

void ItemView::draw_label_up_to(int right) const {
    int left = inner_.x;
    if (const gfx::Size lead = lead_size(); lead.width > 0) {
        left = item_.icon.empty() ? top_.x + canvas_.px(5) : left;
        draw_lead({left, top_.y + (top_.height - lead.height) / 2, lead.width, lead.height});
        left += lead.width + canvas_.px(8);
    }
    draw_two_lines(item_.detail, {left, top_.y, right - left, top_.height});
}

void ItemView::draw_two_lines(const std::string& lower, Rect area) const {
    if (lower.empty()) {
        draw_fitted(canvas_, item_.label, area, style(item_.kind == Kind::label ? 14 : 15));
        return;
    }
    draw_fitted(canvas_, item_.label, area.moved(0, -canvas_.px(8)), style());
    draw_fitted(canvas_, lower, area.moved(0, canvas_.px(9)), faint_style(11));
}

void ItemView::draw_tick() const {
    const Theme& theme = canvas_.theme();
    const int side = canvas_.px(11);
    const Rect badge{top_.right() - side - canvas_.px(1), top_.y + canvas_.px(1), side, side};
    canvas_.box(badge.grown(canvas_.px(1)), theme.accent, theme.radius(side));
    canvas_.box(badge, lit_ ? theme.panel : theme.accent, theme.radius(side));
    canvas_.icon("icons/tick", badge.centre(), 8, lit_ ? theme.accent : theme.panel);
}

/// The icon and the label are centred as one.
void ItemView::draw_button() const {
    const gfx::Size lead = lead_size();
    const bool is_narrow = top_.width < canvas_.px(60);
    const int gap = lead.width > 0 && !item_.label.empty() ? canvas_.px(is_narrow ? 2 : 6) : 0;
    const int cap_size = canvas_.px(10);
    const int cap =
        item_.shortcut.empty() ? 0 : key_cap_width(canvas_, item_.shortcut, cap_size) + gap;
    const int room = top_.width - lead.width - gap - cap - canvas_.px(is_narrow ? 6 : 14);
    TextStyle text = style(item_.role == MenuItem::Role::primary ? 17 : 14.5F);
    text.size = fitted_size(canvas_, item_.label, text.size, room);
    const int width = std::min(canvas_.text_width(item_.label, text.size), room);
    const int left = top_.centre().x - (lead.width + gap + width + cap) / 2;
    draw_lead({left, top_.y + (top_.height - lead.height) / 2, lead.width, lead.height});
    draw_line(canvas_, item_.label, {left + lead.width + gap, top_.y, width, top_.height}, text);
    if (cap > 0) {
        draw_key_cap(canvas_, item_.shortcut, {left + lead.width + width + 2 * gap, middle()},
                     cap_size);
    }
}

void ItemView::draw_chip() const {
    const int margin = top_.height / 7;
    const int side = std::min(top_.height - 2 * margin, top_.width / 5);
    const int left = top_.x + side + 2 * margin + canvas_.px(1);
    const int right = item_.tick ? place_.box.x + canvas_.px(1) : top_.right() - margin;
    const Canvas::Layer faded(canvas_, canvas_.bounds(), item_.greyed && !lit_ ? 0.45F : 1);
    draw_lead({top_.x + margin + canvas_.px(1), middle() - side / 2, side, side});
    draw_fitted(canvas_, item_.label, {left, top_.y, right - left, top_.height},
                style(top_.width >= canvas_.px(108) ? 13 : 11));
    if (item_.tick) {
        draw_chip_box();
    }
}

/// A plus while it can be ticked, then a tick, and a cross while it cannot.
void ItemView::draw_chip_box() const {
    const Theme& theme = canvas_.theme();
    const gfx::Point centre{place_.box.centre().x, middle()};
    if (item_.greyed) {
        canvas_.icon("icons/close", centre, 9, faint_ink_);
        return;
    }
    const int side = std::min(canvas_.px(17), place_.box.width - canvas_.px(6));
    const gfx::Color live = lit_ ? ink_ : theme.accent;
    canvas_.box(Rect::around(centre, {side, side}), item_.on ? live : faint_ink_.with_alpha(45),
                radius(4));
    if (item_.on) {
        canvas_.icon("icons/tick", centre, 10, lit_ ? theme.accent : theme.panel);
    } else {
        canvas_.icon("icons/plus", centre, 9, faint_ink_);
    }
}

void ItemView::draw_key() const {
    const int size = canvas_.px(11);
    const std::string name = shorten(canvas_, item_.label, size, top_.width - 2 * size);
    const int width = key_cap_width(canvas_, name, size);
    draw_key_cap(canvas_, name, {top_.centre().x - width / 2, middle()}, size);
}

void ItemView::draw_link() const {
    const int right = inner_.right() - canvas_.px(14);
    const TextStyle value = faint_style(14);
    const int width = std::min(canvas_.text_width(item_.value, value.size), inner_.width / 2);
    draw_label_up_to(right - width - canvas_.px(4));
    draw_fitted(canvas_, item_.value, {right - width, inner_.y, width, inner_.height}, value,
                Align::right);
    canvas_.icon("icons/chevron", {inner_.right() - canvas_.px(3), middle()}, 13, faint_ink_);
}

void ItemView::draw_toggle() const {
    const Theme& theme = canvas_.theme();
    const gfx::Size size{canvas_.px(32), canvas_.px(18)};
    const Rect track{inner_.right() + canvas_.px(3) - size.width, middle() - size.height / 2,
                     size.width, size.height};
    const gfx::Color ground = lit_ ? theme.accent : theme.panel;
    const gfx::Color live = lit_ ? ink_ : theme.accent;
    const int round = theme.radius(size.height);
    draw_label_up_to(track.x - canvas_.px(4));
    canvas_.box(track, item_.on ? live : faint_ink_, round);
    if (!item_.on) {
        canvas_.box(track.grown(-canvas_.px(1.5F)), ground, round);
    }
    const Rect end{item_.on ? track.right() - size.height : track.x, track.y, size.height,
                   size.height};
    canvas_.box(end.grown(-canvas_.px(item_.on ? 2 : 4)), item_.on ? ground : faint_ink_, round);
    if (item_.on) {
        canvas_.icon("icons/tick", end.centre(), 8, live);
    }
}

void ItemView::draw_arrows() const {
    draw_label_up_to(place_.less.x + canvas_.px(4));
    canvas_.icon("icons/chevron", {place_.less.centre().x, middle()}, 13, faint_ink_, 180);
    canvas_.icon("icons/chevron", {place_.more.centre().x, middle()}, 13, faint_ink_);
}

void ItemView::draw_slider() const {
    draw_arrows();
    const int knob = canvas_.px(14);
    Rect bar =
        Rect::around({place_.track.centre().x, middle()}, {place_.track.width, canvas_.px(6)});
    canvas_.box(bar, ink_.with_alpha(60), radius(3));
    bar.width = gfx::to_pixel(item_.level * static_cast<float>(bar.width));
    canvas_.box(bar, lit_ ? ink_ : canvas_.theme().accent, radius(3));
    const Rect grip = Rect::around({bar.right(), middle()}, {knob, knob});
    canvas_.box(grip.moved(0, canvas_.px(1.5F)), gfx::Color{0, 70}, radius(7));
    canvas_.box(grip, ink_, radius(7));
    const int left = place_.track.right() + knob / 2;
    draw_fitted(canvas_, item_.value, {left, inner_.y, place_.more.x - left, inner_.height},
                style(13), Align::right);
}

/// An icon takes the place of the first cell's text.
void ItemView::draw_cells() const {
    float total = 0;
    for (const MenuItem::Cell& cell : item_.cells) {
        total += cell.weight;
    }
    Rect area = inner_;
    for (const MenuItem::Cell& cell : item_.cells) {
        area.width = static_cast<int>(static_cast<float>(inner_.width) * cell.weight / total);
        if (!item_.icon.empty() && area.x == inner_.x) {
            canvas_.icon(item_.icon, {area.x + canvas_.px(4), middle()}, 16,
                         lit_ ? ink_ : canvas_.theme().accent);
        } else {
            draw_fitted(canvas_, cell.text, area, item_.focusable() ? style(13) : faint_style(10),
                        cell.align);
        }
        area.x += area.width;
    }
}

void ItemView::draw_tile() const {
    const Rect area = top_.grown(-canvas_.px(4));
    if (!item_.picture && 3 * top_.width >= 7 * top_.height) {
        const int left = area.x + area.height + canvas_.px(5);
        draw_lead({area.x + canvas_.px(1), area.y, area.height, area.height});
        draw_two_lines(item_.value, {left, area.y, area.right() - left, area.height});
        return;
    }
    // In a crowded row the name may take two lines, and then the value gives way.
    const Rect text_room = top_.grown(-canvas_.px(3));
    const auto fits = [&](const std::string& words, int size) {
        return canvas_.text_width(words, fitted_size(canvas_, words, size, text_room.width)) <=
               text_room.width;
    };
    const TextStyle name = style(item_.stars ? 11.5F : 13);
    const bool wraps = !item_.picture && !fits(item_.label, name.size);
    const bool has_value =
        !item_.value.empty() && !wraps && (item_.picture || fits(item_.value, canvas_.px(10.5F)));
    const int line = canvas_.px(15);
    const int lower = has_value || wraps ? canvas_.px(12) : 0;
    const Rect caption{text_room.x,
                       text_room.bottom() - line - lower - (item_.picture ? 0 : canvas_.px(1)),
                       text_room.width, line};
    const Rect frame{area.x, area.y, area.width, caption.y - canvas_.px(1) - area.y};
    draw_lead(frame);
    draw_tile_marks(frame);
    if (wraps) {
        draw_paragraph(canvas_, item_.label, {caption.x, caption.y, caption.width, line + lower},
                       style(9), Align::centre);
        return;
    }
    draw_fitted(canvas_, item_.label, caption, name, Align::centre);
    if (has_value) {
        draw_fitted(canvas_, item_.value, {caption.x, caption.bottom(), caption.width, lower},
                    faint_style(10.5F), Align::centre);
    }
}

/// A number and three stars, of which the first are earned, in two corners of the picture.
void ItemView::draw_tile_marks(Rect frame) const {
    const Theme& theme = canvas_.theme();
    const int height = canvas_.px(15);
    if (!item_.detail.empty()) {
        const Rect plate{frame.x, frame.y, canvas_.px(19), height};
        canvas_.box(plate, theme.panel, radius(5));
        canvas_.text(item_.detail, plate.centre(), {canvas_.px(11), theme.text}, Align::centre);
    }
    if (item_.stars) {
        const int step = canvas_.px(11);
        const Rect plate{frame.right() - 3 * step - canvas_.px(4), frame.bottom() - height,
                         3 * step + canvas_.px(4), height};
        canvas_.box(plate, theme.panel, radius(5));
        for (int star = 0; star < 3; ++star) {
            const bool earned = star < *item_.stars;
            canvas_.icon(earned ? "icons/star" : "icons/no_star",
                         {plate.centre().x + (star - 1) * step, plate.centre().y}, 11,
                         earned ? theme.accent : theme.muted_text.with_alpha(140));
        }
    }
}

}  // namespace snake::ui
