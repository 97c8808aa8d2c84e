#include "ui/board/bursts.hpp"

#include <fmt/format.h>

#include "formats/names.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

constexpr Duration points_time = 750ms;
constexpr Duration remark_time = 1300ms;

Duration lifetime(const std::string& remark) {
    return remark.empty() ? points_time : remark_time;
}

/// So near that their labels would overlap.
bool are_neighbours(Cell one, Cell other) {
    return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
}

gfx::Color crumb_color(const Event& taken, Modes modes, const Theme& theme) {
    const auto* fruit = std::get_if<Fruit>(&taken.what);
    gfx::Color color =
        fruit != nullptr ? theme.juice[static_cast<std::size_t>(*fruit)] : theme.accent;
    for_each_view(modes,
                  [&](const ModeView& view) { color = view.crumb_color(taken, theme, color); });
    return color;
}

void draw_crumbs(Canvas& canvas, const Event& taken, gfx::Color juice, Duration age,
                 const BoardLayout& layout) {
    constexpr int crumbs = 9;
    const float flight = ramp(age, 0ms, 420ms);
    const int side = layout.pixels(0.24F * std::min(5 * flight, 1 - flight * flight));
    for (int crumb = 0; crumb < crumbs; ++crumb) {
        const int degrees = crumb * 360 / crumbs + 23 * (taken.cell.x + taken.cell.y);
        const float reach = crumb % 2 == 0 ? 1.25F : 0.9F;
        const gfx::Vec place = layout.centre_of(taken.cell) +
                               gfx::Vec::towards(static_cast<float>(degrees)) *
                                   layout.length(reach * (0.45F + 0.7F * ease_out(flight)));
        canvas.box(gfx::Rect::around(place.rounded(), {side, side}),
                   crumb % 3 == 0 ? canvas.theme().text : juice, canvas.theme().radius(side));
    }
}

void draw_points(Canvas& canvas, const Event& taken, const std::string& remark, Duration age,
                 const BoardLayout& layout) {
    const int size = std::clamp(layout.pixels(0.8F), canvas.px(14), canvas.px(26));
    const float risen =
        motion_of(canvas) == Motion::lively ? ease_out(ramp(age, 0ms, points_time)) : 0.5F;
    const int rise = gfx::to_pixel(static_cast<float>(size) * risen);
    const gfx::Rect square = layout.rect_of(taken.cell);
    // In the top rows there is no room above, so it sinks instead.
    const bool sinks = square.y - (remark.empty() ? 2 : 3) * size < layout.rect.y;
    const int y = sinks ? square.bottom() + size / 2 + rise : square.y - size / 2 - rise;
    const Duration end = lifetime(remark);
    const Canvas::Layer fading(canvas, canvas.bounds(), 1 - ramp(age, end - 300ms, end));
    const auto write = [&](std::string_view words, int middle, int text_size, gfx::Color color) {
        const int half = canvas.text_width(words, text_size) / 2 + text_size / 4;
        const int x =
            std::max(std::min(square.centre().x, layout.rect.right() - half), layout.rect.x + half);
        canvas.text(words, {x, middle}, {text_size, color, std::max(text_size / 9, 1)},
                    Align::centre);
    };
    const auto* item = std::get_if<ItemKind>(&taken.what);
    if (item != nullptr && taken.points == 0) {
        canvas.picture(formats::item_names[*item],
                       gfx::Rect::around({square.centre().x, y}, {size * 3 / 2, size * 3 / 2}));
    } else if (taken.kind != EventKind::took_piece || taken.points != 0) {
        write(fmt::format("{:+}", taken.points), y, size,
              taken.points > points_per_food ? canvas.theme().accent : canvas.theme().text);
    }
    if (!remark.empty()) {
        write(remark, y + (sinks ? size : -size), size * 5 / 6, canvas.theme().accent);
    }
}

}  // namespace

void Bursts::add(const EventList& events, const State& state, Time now, const std::string& remark) {
    std::erase_if(
        bursts_, [now](const Burst& burst) { return now - burst.start >= lifetime(burst.remark); });
    // The head is still on its way there.
    const Time start = now + step_duration(state, false) / 3;
    for (const Event& event : events) {
        if (takes_something(event.kind)) {
            bursts_.push_back({event, state.rules.modes, start, remark});
        }
    }
}

bool Bursts::active(Time now) const {
    return std::ranges::any_of(
        bursts_, [now](const Burst& burst) { return now - burst.start < lifetime(burst.remark); });
}

void Bursts::draw(Canvas& canvas, const BoardLayout& layout, Time now) const {
    for (const Burst& burst : bursts_) {
        if (const Duration age = now - burst.start; age >= 0ms && age < lifetime(burst.remark)) {
            if (motion_of(canvas) == Motion::lively) {
                draw_crumbs(canvas, burst.taken,
                            crumb_color(burst.taken, burst.modes, canvas.theme()), age, layout);
            }
            const auto takes_its_place = [&](const Burst& other) {
                return other.start > burst.start && other.start <= now &&
                       are_neighbours(other.taken.cell, burst.taken.cell);
            };
            if (std::ranges::none_of(bursts_, takes_its_place)) {
                draw_points(canvas, burst.taken, burst.remark, age, layout);
            }
        }
    }
}

}  // namespace snake::ui
