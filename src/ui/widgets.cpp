#include "ui/widgets.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "ui/paragraph.hpp"

namespace snake::ui {
namespace {

/// The words before the key cap, and those after it.
std::pair<std::string_view, std::string_view> around_key(std::string_view sentence) {
    const std::size_t gap = sentence.find("{}");
    return {sentence.substr(0, gap), sentence.substr(gap + 2)};
}

constexpr int cap_margin(int text_size) {
    return text_size / 5;
}

/// Leaves out what lies in `hidden`, so that the layers under a large face cost only their edges.
void draw_box_around(Canvas& canvas, gfx::Rect bounds, gfx::Box box, gfx::Rect hidden) {
    if (hidden.empty()) {
        canvas.add(bounds, box);
        return;
    }
    for (const gfx::Rect side :
         {gfx::Rect{bounds.x, bounds.y, bounds.width, hidden.y - bounds.y},
          gfx::Rect{bounds.x, hidden.bottom(), bounds.width, bounds.bottom() - hidden.bottom()},
          gfx::Rect{bounds.x, hidden.y, hidden.x - bounds.x, hidden.height},
          gfx::Rect{hidden.right(), hidden.y, bounds.right() - hidden.right(), hidden.height}}) {
        const Canvas::Layer clipped(canvas, side);
        canvas.add(bounds, box);
    }
}

}  // namespace

void dim(Canvas& canvas, gfx::Rect area) {
    // Slight and warm, since more turns a light board to mud.
    canvas.box(area, gfx::Color{0x1c0c00, 72});
}

void draw_mode_icons(Canvas& canvas, Modes modes, int most,
                     const std::function<gfx::Point(int)>& centre_of) {
    const gfx::Color ink = canvas.theme().muted_text;
    const int shown = modes.count() > most ? most - 1 : modes.count();
    int index = 0;
    modes.for_each([&](Mode mode) {
        if (index < shown) {
            canvas.icon(mode_icons[mode], centre_of(index++), 14, ink);
        }
    });
    if (shown < modes.count()) {
        canvas.text(std::string("+").append(std::to_string(modes.count() - shown)),
                    {centre_of(shown).x - canvas.px(7), centre_of(shown).y}, {canvas.px(10), ink});
    }
}

gfx::Color mixed(gfx::Color from, gfx::Color to, float share) {
    const unsigned part = gfx::to_alpha(share);
    return {gfx::scaled(from.rgb, gfx::opaque - part) + gfx::scaled(to.rgb, part)};
}

void draw_panel(Canvas& canvas, gfx::Rect bounds, float corner) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(corner));
    const bool has_edge = theme.panel_edge.alpha > 0;
    const int edge = canvas.px(has_edge ? 2 : 1);
    const gfx::Rect hidden = bounds.grown(-edge - radius / 3);
    for (const float spread : {0.5F, 2.F, 3.5F}) {
        const int margin = theme.radius(canvas.px(spread));
        draw_box_around(canvas, bounds.grown(margin).moved(canvas.px(1), canvas.px(3)),
                        {gfx::Color{0, 24}, radius + margin}, hidden);
    }
    const gfx::Color rim = has_edge ? theme.panel_edge : mixed(theme.panel, theme.text, 0.2F);
    draw_box_around(canvas, bounds, {rim, radius}, hidden);
    canvas.box(bounds.grown(-edge), theme.panel, std::max(radius - edge, 0));
}

void draw_raised(Canvas& canvas, gfx::Rect bounds, gfx::Color face, int radius) {
    const int lip = canvas.px(2.4F);
    const int light = canvas.px(1);
    const gfx::Rect top{bounds.x, bounds.y, bounds.width, bounds.height - lip};
    const gfx::Rect flat{top.x, top.y + light, top.width, top.height - light};
    const gfx::Rect hidden{top.x, top.y + radius + light, top.width,
                           top.height - 2 * radius - light};
    draw_box_around(canvas, bounds, {mixed(face, {0x000000}, 0.42F), radius}, hidden);
    draw_box_around(canvas, top, {mixed(face, {0xffffff}, 0.16F), radius}, hidden);
    canvas.box(flat, face, radius);
}

void draw_well(Canvas& canvas, gfx::Rect bounds) {
    const Theme& theme = canvas.theme();
    const bool on_black = theme.panel == gfx::Color{0x000000};
    const gfx::Color ground =
        on_black ? mixed(theme.panel, theme.text, 0.1F) : mixed(theme.panel, {0x000000}, 0.22F);
    canvas.box(bounds, ground, theme.radius(canvas.px(6)));
}

int fitted_size(const Canvas& canvas, std::string_view text, int size, int width) {
    const int full = canvas.text_width(text, size);
    if (full <= width) {
        return size;
    }
    const int least = std::min(size, std::max(size * 2 / 3, canvas.px(8)));
    size = std::max(size * width / std::max(full, 1), least);
    while (size > least && canvas.text_width(text, size) > width) {
        --size;
    }
    return size;
}

void draw_fitted(Canvas& canvas, std::string_view text, gfx::Rect area, TextStyle style,
                 Align align) {
    style.size = fitted_size(canvas, text, style.size, area.width);
    draw_line(canvas, text, area, style, align);
}

void draw_gauge(Canvas& canvas, gfx::Rect bounds, float share) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(bounds.height);
    canvas.box(bounds.grown(canvas.px(1)), theme.outline, radius);
    canvas.box(bounds, theme.text.with_alpha(55), radius);
    bounds.width = gfx::to_pixel(static_cast<float>(bounds.width) * share);
    canvas.box(bounds, theme.accent, radius);
}

int key_cap_width(const Canvas& canvas, std::string_view key, int text_size) {
    return std::max(canvas.text_width(key, text_size) + text_size, text_size * 7 / 4);
}

void draw_key_cap(Canvas& canvas, std::string_view key, gfx::Point left, int text_size) {
    const Theme& theme = canvas.theme();
    const int height = text_size * 8 / 5;
    const gfx::Rect cap{left.x, left.y - height / 2, key_cap_width(canvas, key, text_size), height};
    const int radius = theme.radius(text_size / 3);
    canvas.box(cap.moved(0, text_size / 6), theme.muted_text.with_alpha(150), radius);
    canvas.box(cap, theme.text, radius);
    canvas.text(key, cap.centre(), {text_size, theme.panel}, Align::centre);
}

int prompt_width(const Canvas& canvas, const Prompt& prompt, int text_size) {
    const auto [before, after] = around_key(prompt.sentence);
    return canvas.text_width(before, text_size) + key_cap_width(canvas, prompt.key, text_size) +
           2 * cap_margin(text_size) + canvas.text_width(after, text_size);
}

void draw_prompt(Canvas& canvas, const Prompt& prompt, gfx::Point centre, int text_size) {
    const auto [before, after] = around_key(prompt.sentence);
    const TextStyle style{text_size, canvas.theme().text};
    int x = centre.x - prompt_width(canvas, prompt, text_size) / 2;
    x += canvas.text(before, {x, centre.y}, style) + cap_margin(text_size);
    draw_key_cap(canvas, prompt.key, {x, centre.y}, text_size);
    x += key_cap_width(canvas, prompt.key, text_size) + cap_margin(text_size);
    canvas.text(after, {x, centre.y}, style);
}

void draw_bar_chart(Canvas& canvas, gfx::Rect area, std::span<const int> values,
                    std::string_view caption) {
    const Theme& theme = canvas.theme();
    const TextStyle small{canvas.px(11), theme.muted_text};
    const auto highest = std::ranges::max_element(values);
    const int top = std::max(*highest, 2 * points_per_food);
    const int axis = canvas.text_width(std::to_string(top), small.size) + canvas.px(12);
    const gfx::Rect plot{area.x + axis, area.y + canvas.px(36), area.width - axis - canvas.px(5),
                         area.height - canvas.px(46)};
    const auto height_of = [&](int value) {
        return static_cast<int>(std::int64_t{plot.height} * value / top);
    };

    draw_line(canvas, caption, {area.x + canvas.px(5), area.y, area.width, canvas.px(20)}, small);
    for (const int value : {0, top / 2, top}) {
        const int y = plot.bottom() - height_of(value);
        canvas.box({plot.x, y, plot.width, canvas.px(1)}, theme.text.with_alpha(45));
        canvas.text(std::to_string(value), {plot.x - canvas.px(6), y}, small, Align::right);
    }

    constexpr int fewest_slots = 12;
    const int slots = std::max(static_cast<int>(values.size()), fewest_slots);
    const int width = std::max(plot.width / slots - canvas.px(2), 1);
    for (auto value = values.begin(); value != values.end(); ++value) {
        const int height = std::max(height_of(*value), canvas.px(2));
        const gfx::Rect bar{plot.x + plot.width * static_cast<int>(value - values.begin()) / slots,
                            plot.bottom() - height, width, height};
        canvas.box(bar, value == highest ? theme.accent : theme.muted_text, canvas.px(2));
        if (value == highest) {
            canvas.icon("icons/star", {bar.centre().x, bar.y - canvas.px(9)}, 13, theme.accent);
        }
    }
}

void draw_statistic(Canvas& canvas, gfx::Rect area, std::string_view icon, std::string_view caption,
                    std::string_view value) {
    const Theme& theme = canvas.theme();
    const int indent = canvas.px(36);
    const int middle = area.centre().y;
    const int width = area.width - indent - canvas.px(4);
    draw_well(canvas, area);
    canvas.icon(icon, {area.x + indent / 2, middle}, 20, theme.accent);
    draw_fitted(canvas, caption, {area.x + indent, middle - canvas.px(17), width, canvas.px(14)},
                {canvas.px(11), theme.muted_text});
    draw_fitted(canvas, value, {area.x + indent, middle - canvas.px(3), width, canvas.px(20)},
                {canvas.px(17), theme.text});
}

}  // namespace snake::ui
