#include "screens/campaign/panels.hpp"

#include "screens/describe.hpp"
#include "ui/board/thumbnail.hpp"
#include "ui/menu/item_view.hpp"
#include "ui/menu/menu_view.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::screens::campaign_map {
namespace {

using gfx::Rect;

/// Takes a strip off the top of `area`.
Rect take_top(Rect& area, int height) {
    const Rect strip{area.x, area.y, area.width, height};
    area.y += height;
    area.height -= height;
    return strip;
}

Rect take_left(Rect& area, int width) {
    const Rect strip{area.x, area.y, width, area.height};
    area.x += width;
    area.width -= width;
    return strip;
}

void lay_out_beside(Layout& layout, Rect body, const ui::Canvas& canvas) {
    layout.map = take_left(body, body.width - canvas.px(224));
    layout.panel = body;
    layout.preview = body.grown(-canvas.px(10));
    const int row = std::min(canvas.px(27), body.height / 19);
    layout.preview.height -= stretch_count * row + canvas.px(8);
    Rect list{layout.preview.x, layout.preview.bottom() + canvas.px(8), layout.preview.width,
              stretch_count * row};
    for (Rect& place : layout.stretches) {
        place = take_top(list, row);
    }
}

void draw_rule(ui::Canvas& canvas, Rect line) {
    const ui::Theme& theme = canvas.theme();
    canvas.box(line, theme.panel_edge.alpha > 0 ? theme.panel_edge
                                                : ui::mixed(theme.panel, theme.text, 0.2F));
}

void draw_picture(ui::Canvas& canvas, const Preview& preview, Rect area) {
    ui::draw_well(canvas, area);
    const ui::Canvas::Layer clipped(canvas, area);
    const ui::Canvas::InScenery place(canvas, preview.scenery);
    ui::draw_thumbnail(canvas, preview.start, area.grown(-canvas.px(3)));
}

/// What each number of stars takes, and the player's best. The next to be earned stands out.
void draw_limits(ui::Canvas& canvas, Rect area, formats::Par par,
                 const career::Career::Level& result, const ui::Catalogue& text) {
    const ui::Theme& theme = canvas.theme();
    const std::array limits{text["campaign_map.any_win"],
                            text.format("campaign_map.within", par.two_stars),
                            text.format("campaign_map.within", par.three_stars)};
    const int height = area.height / 4;
    int stars = 0;
    for (const std::string& limit : limits) {
        Rect row = take_top(area, height);
        const bool is_next = stars++ == result.stars;
        const bool is_earned = stars <= result.stars;
        if (is_next) {
            canvas.box(row, theme.button(), theme.radius(canvas.px(5)));
        }
        draw_stars(canvas, take_left(row, canvas.px(46)).centre(), canvas.px(11), stars,
                   is_earned || is_next ? theme.accent : theme.muted_text, theme.muted_text);
        row.width -= canvas.px(16);
        ui::draw_fitted(canvas, limit, row,
                        {canvas.px(12), is_next ? theme.text : theme.muted_text});
        if (is_earned || is_next) {
            canvas.icon(is_earned ? "icons/tick" : "icons/chevron",
                        {row.right() + canvas.px(7), row.centre().y}, 10, theme.accent,
                        is_earned ? 0 : 180);
        }
    }
    take_left(area, canvas.px(5));
    ui::draw_fitted(canvas,
                    result.best_steps ? text.format("campaign.best", *result.best_steps)
                                      : text["campaign_map.not_won"],
                    area, {canvas.px(12), result.best_steps ? theme.text : theme.muted_text});
}

/// The lesson is told only where there is room for all of it.
void draw_words(ui::Canvas& canvas, Rect area, const Preview& preview, const ui::Catalogue& text) {
    const ui::Theme& theme = canvas.theme();
    ui::draw_fitted(canvas, campaign_title(preview.level, text), take_top(area, canvas.px(24)),
                    {canvas.px(17), theme.accent});
    int size = canvas.px(13);
    const auto fits = [&](const std::string& words) {
        return std::ssize(ui::wrap(canvas, words, size, area.width)) * ui::line_height(size) <=
               area.height;
    };
    while (size > canvas.px(8) && !fits(preview.goal)) {
        --size;
    }
    take_top(area, ui::draw_paragraph(canvas, preview.goal, area, {size, theme.text}));
    size = canvas.px(11);
    if (const std::string& lesson = text[fmt::format("campaign_lesson.{}", preview.level)];
        preview.par && fits(lesson)) {
        ui::draw_paragraph(canvas, lesson, area, {size, theme.muted_text});
    }
}

}  // namespace

Layout Layout::of(const ui::Canvas& canvas) {
    Layout layout;
    Rect body = canvas.bounds();
    layout.header = take_top(body, canvas.px(42));
    const int side = layout.header.height;
    layout.close = {body.right() - side, 0, side, side};
    const gfx::Size toggle{canvas.px(160), canvas.px(30)};
    layout.toggle = {layout.close.x - toggle.width, (side - toggle.height) / 2, toggle.width,
                     toggle.height};
    layout.is_wide = body.width >= canvas.px(740) && 5 * body.width > 8 * body.height;
    if (layout.is_wide) {
        lay_out_beside(layout, body, canvas);
    } else {
        layout.map = take_top(body, body.height - canvas.px(90));
        layout.panel = body;
        layout.preview = body.grown(-canvas.px(8));
    }
    return layout;
}

void draw_header(ui::Canvas& canvas, const Layout& layout, const Header& header) {
    const ui::Theme& theme = canvas.theme();
    Rect area = layout.header;
    canvas.box(area, theme.panel);
    draw_rule(canvas, {area.x, area.bottom() - canvas.px(1), area.width, canvas.px(1)});

    const int cap_size = canvas.px(10);
    const int cap =
        layout.toggle.x - ui::key_cap_width(canvas, header.toggle_key, cap_size) - canvas.px(6);
    ui::draw_key_cap(canvas, header.toggle_key, {cap, area.centre().y}, cap_size);
    ui::draw_emblem(canvas, ui::emblems::campaign,
                    take_left(area, canvas.px(48)).grown(-canvas.px(5)), theme.text);
    area.width = cap - canvas.px(8) - area.x;
    ui::draw_fitted(canvas, header.title, area, {canvas.px(19), theme.text});

    const ui::MenuLayout::Place place{layout.toggle};
    ui::ItemView toggle(canvas, header.toggle, place, header.has_focus);
    toggle.draw_face();
    if (header.has_focus) {
        ui::draw_raised(canvas, layout.toggle, theme.accent,
                        theme.radius(canvas.px(ui::item_corner)));
    }
    toggle.draw_content(1);
    ui::draw_close_button(canvas, layout.close.centre());
}

void draw_preview(ui::Canvas& canvas, const Layout& layout, const Preview& preview,
                  const career::Career::Level& result, const ui::Catalogue& text) {
    const Rect panel = layout.panel;
    canvas.box(panel, canvas.theme().panel);
    draw_rule(canvas, {panel.x, panel.y, layout.is_wide ? canvas.px(1) : panel.width,
                       layout.is_wide ? panel.height : canvas.px(1)});
    Rect area = layout.preview;
    Rect words;
    if (layout.is_wide) {
        const int height = std::min(area.width * 3 / 4, area.height - canvas.px(160));
        draw_picture(canvas, preview, take_top(area, height));
        take_top(area, canvas.px(4));
        words = take_top(area, area.height - (preview.par ? canvas.px(78) : 0));
    } else {
        draw_picture(canvas, preview, take_left(area, area.height * 4 / 3));
        take_left(area, canvas.px(10));
        words = take_left(area, area.width - (preview.par ? canvas.px(180) : 0));
        words.width -= canvas.px(8);
    }
    draw_words(canvas, words, preview, text);
    if (preview.par) {
        draw_limits(canvas, area, *preview.par, result, text);
    }
}

void draw_stretch_list(ui::Canvas& canvas, const Layout& layout, std::span<const Stretch> stretches,
                       int current) {
    const ui::Theme& theme = canvas.theme();
    ui::draw_well(canvas, layout.stretches.front().hull(layout.stretches.back()));
    int index = 0;
    for (const Stretch& stretch : stretches) {
        const Rect place = layout.stretches.at(index);
        const bool is_current = index++ == current;
        if (is_current) {
            canvas.box(place, theme.button(), theme.radius(canvas.px(6)));
        }
        Rect row{place.x + canvas.px(8), place.y, place.width - canvas.px(16),
                 place.height - canvas.px(6)};
        Rect bar{row.x, row.bottom() - canvas.px(1), row.width, canvas.px(3)};
        canvas.box(bar, theme.text.with_alpha(40), theme.radius(bar.height));
        bar.width = bar.width * stretch.stars / Stretch::most_stars;
        canvas.box(bar, theme.accent, theme.radius(bar.height));
        const ui::TextStyle style{canvas.px(11.5F), is_current ? theme.text : theme.muted_text};
        ui::draw_fitted(canvas, stretch.name, take_left(row, row.width - canvas.px(50)), style);
        ui::draw_fitted(canvas, stretch.count(), row, style, ui::Align::right);
    }
}

void draw_scroll_bar(ui::Canvas& canvas, const View& view) {
    const ui::Theme& theme = canvas.theme();
    const Rect room = view.area.grown(-canvas.px(3));
    const float scale = static_cast<float>(room.height) / map_height();
    const int width = canvas.px(6);
    const Rect thumb{room.right() - width, room.y + gfx::to_pixel(view.top * scale), width,
                     gfx::to_pixel(std::min(view.height(), map_height()) * scale)};
    canvas.box(thumb, theme.panel, theme.radius(width));
    canvas.box(thumb.grown(-canvas.px(1)), theme.text, theme.radius(width));
}

}  // namespace snake::screens::campaign_map
