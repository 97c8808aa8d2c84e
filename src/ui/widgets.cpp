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

}  // namespace

void dim(Canvas& canvas, gfx::Rect area) {
    canvas.box(area, gfx::Color{0, 90});
}

void draw_panel(Canvas& canvas, gfx::Rect bounds) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(16));
    canvas.box(bounds.moved(0, canvas.px(3)), gfx::Color{0, 50}, radius);
    const int edge = theme.panel_edge.alpha > 0 ? canvas.px(2) : 0;
    if (edge > 0) {
        canvas.box(bounds, theme.panel_edge, radius);
    }
    canvas.box(bounds.grown(-edge), theme.panel, std::max(radius - edge, 0));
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

void draw_statistic(Canvas& canvas, gfx::Rect area, std::string_view caption,
                    std::string_view value) {
    const int indent = canvas.px(5);
    const gfx::Rect upper{area.x + indent, area.y, area.width - indent, area.height * 2 / 5};
    draw_line(canvas, caption, upper, {canvas.px(11), canvas.theme().muted_text});
    draw_line(canvas, value, {upper.x, upper.bottom(), upper.width, area.height - upper.height},
              {canvas.px(17), canvas.theme().text});
}

}  // namespace snake::ui
