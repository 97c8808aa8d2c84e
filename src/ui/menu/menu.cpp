#include "ui/menu/menu.hpp"

#include <utility>

#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {

void Menu::add_grid(std::size_t columns, std::vector<MenuItem> items) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index % columns == 0) {
            rows.emplace_back(columns, blank(items[index].height));
        }
        rows.back()[index % columns] = std::move(items[index]);
    }
}

MenuItem label(std::string text, float weight) {
    return {.label = std::move(text), .weight = weight};
}

MenuItem centred_label(std::string text) {
    return picture(MenuItem{}.height, [text = std::move(text)](Canvas& canvas, gfx::Rect area) {
        draw_line(canvas, text, area, {canvas.px(14), canvas.theme().text}, Align::centre);
    });
}

MenuItem blank(float height) {
    return {.kind = MenuItem::Kind::blank, .height = height};
}

MenuItem note(std::string text) {
    return {.kind = MenuItem::Kind::note, .label = std::move(text), .height = 64};
}

MenuItem icon_button(std::string_view picture, MenuItem::Act activate) {
    return {.kind = MenuItem::Kind::icon, .activate = std::move(activate), .icon = picture};
}

MenuItem table_row(std::vector<MenuItem::Cell> cells, MenuItem::Act activate) {
    return {.kind = MenuItem::Kind::table_row,
            .activate = std::move(activate),
            .cells = std::move(cells)};
}

MenuItem picture(float height, MenuItem::Draw draw) {
    return {.kind = MenuItem::Kind::picture, .picture = std::move(draw), .height = height};
}

MenuItem button(std::string label, MenuItem::Act activate, bool ticked) {
    return {.kind = MenuItem::Kind::button,
            .label = std::move(label),
            .on = ticked,
            .activate = std::move(activate)};
}

MenuItem option(std::string label, bool on, MenuItem::Act choose) {
    MenuItem item = button(std::move(label), std::move(choose), on);
    item.role = MenuItem::Role::option;
    return item;
}

MenuItem tile(std::string label, Emblem emblem, MenuItem::Act activate, std::string value) {
    return {.kind = MenuItem::Kind::tile,
            .label = std::move(label),
            .value = std::move(value),
            .activate = std::move(activate),
            .emblem = emblem,
            .height = 78};
}

Menu::Aside emblem_aside(Emblem emblem, std::size_t rows) {
    return {0, rows, 0.24F, [emblem](Canvas& canvas, gfx::Rect area) {
                draw_well(canvas, area);
                draw_emblem(canvas, emblem, area.grown(-canvas.px(10)), canvas.theme().text);
            }};
}

MenuItem link(std::string label, MenuItem::Act activate, std::string value) {
    return {.kind = MenuItem::Kind::link,
            .label = std::move(label),
            .value = std::move(value),
            .activate = std::move(activate)};
}

MenuItem toggle(std::string label, bool& value) {
    return {.kind = MenuItem::Kind::toggle,
            .label = std::move(label),
            .on = value,
            .activate = [&value] { value = !value; },
            .adjust = [&value](int direction) { value = direction > 0; }};
}

MenuItem choice(std::string label, const std::vector<std::string>& options, std::size_t chosen,
                const std::function<void(std::size_t)>& choose) {
    const auto adjust = [count = options.size(), chosen, choose](int direction) {
        choose((chosen + count + direction) % count);
    };
    return {.kind = MenuItem::Kind::choice,
            .label = std::move(label),
            .value = options.at(chosen),
            .activate = [adjust] { adjust(1); },
            .adjust = adjust};
}

MenuItem slider(std::string label, std::string value_text, const std::vector<int>& stops,
                int& value) {
    const auto last = std::ssize(stops) - 1;
    const auto below = std::ranges::lower_bound(stops, value) - stops.begin() - 1;
    const auto above = std::ranges::upper_bound(stops, value) - stops.begin();
    const auto set = [&value, stops, last](std::ptrdiff_t stop) {
        value = stops[std::clamp<std::ptrdiff_t>(stop, 0, last)];
    };
    return {.kind = MenuItem::Kind::slider,
            .label = std::move(label),
            .value = std::move(value_text),
            .level = std::min(static_cast<float>(below + 1) / static_cast<float>(last), 1.F),
            .adjust = [set, below, above](int direction) { set(direction > 0 ? above : below); },
            .set_level =
                [set, last](float level) { set(gfx::to_pixel(level * static_cast<float>(last))); }};
}

std::vector<int> stops(int first, int last, int step, std::vector<int> more) {
    for (int stop = first; stop <= last; stop += step) {
        more.push_back(stop);
    }
    std::ranges::sort(more);
    return more;
}

}  // namespace snake::ui
