#include "ui/menu/chart.hpp"

#include <string>

#include "ui/paragraph.hpp"

namespace snake::ui {

void draw_chart(Canvas& canvas, gfx::Rect area, std::span<const int> values,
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

void draw_figure(Canvas& canvas, gfx::Rect area, std::string_view caption, std::string_view value) {
    const int indent = canvas.px(5);
    const gfx::Rect upper{area.x + indent, area.y, area.width - indent, area.height * 2 / 5};
    draw_line(canvas, caption, upper, {canvas.px(11), canvas.theme().muted_text});
    draw_line(canvas, value, {upper.x, upper.bottom(), upper.width, area.height - upper.height},
              {canvas.px(17), canvas.theme().text});
}

}  // namespace snake::ui
