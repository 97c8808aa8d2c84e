#include "ui/board/bursts.hpp"

#include <fmt/format.h>

#include "formats/names.hpp"
#include "ui/easing.hpp"
#include "ui/motion.hpp"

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

gfx::Color juice_of(const Catch& taken, const Theme& theme) {
    if (const auto* fruit = std::get_if<Fruit>(&taken.what)) {
        return theme.juice[static_cast<std::size_t>(*fruit)];
    }
    return std::get<ItemKind>(taken.what) == ItemKind::poison ? theme.outline : theme.accent;
}

void draw_crumbs(Canvas& canvas, const Catch& taken, Duration age, const BoardLayout& layout) {
    constexpr int crumbs = 9;
    const float flight = ramp(age, 0ms, 420ms);
    const int side = layout.pixels(0.24F * std::min(5 * flight, 1 - flight * flight));
    const gfx::Color juice = juice_of(taken, canvas.theme());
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

void draw_points(Canvas& canvas, const Catch& taken, const std::string& remark, Duration age,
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
    } else {
        write(fmt::format("{:+}", taken.points), y, size,
              taken.points > points_per_food ? canvas.theme().accent : canvas.theme().text);
    }
    if (!remark.empty()) {
        write(remark, y + (sinks ? size : -size), size * 5 / 6, canvas.theme().accent);
    }
}

}  // namespace

std::vector<Catch> catches_between(const State& before, const State& after) {
    std::vector<Catch> catches;
    for (std::size_t seat = 0; seat < after.snakes.size(); ++seat) {
        const Snake& snake = after.snakes[seat];
        if (!snake.alive || snake.gait == Gait::waited) {
            continue;
        }
        const Cell mouth = snake.gait == Gait::flipped ? snake.body.back().cell : snake.head();
        const int points = snake.score - before.snakes[seat].score;
        if (const auto food = std::ranges::find(before.food, mouth, &Food::cell);
            food != before.food.end()) {
            catches.push_back({mouth, food->fruit, points});
        } else if (const auto item = std::ranges::find(before.items, mouth, &Item::cell);
                   item != before.items.end()) {
            catches.push_back({mouth, item->kind, points});
        }
    }
    return catches;
}

void Bursts::add(const State& before, const State& after, Time now, const std::string& remark) {
    std::erase_if(
        bursts_, [now](const Burst& burst) { return now - burst.start >= lifetime(burst.remark); });
    for (const Catch& taken : catches_between(before, after)) {
        // The head is still on its way there.
        bursts_.push_back({taken, now + step_duration(before, false) / 3, remark});
    }
}

void Bursts::add(const EventList& events, const State& state, Time now, const std::string& remark) {
    std::erase_if(
        bursts_, [now](const Burst& burst) { return now - burst.start >= lifetime(burst.remark); });
    const Time start = now + step_duration(state, false) / 3;
    for (const Event& event : events) {
        if (event.kind == EventKind::ate) {
            bursts_.push_back(
                {{event.cell, std::get<Fruit>(event.what), event.points}, start, remark});
        } else if (event.kind == EventKind::took_item) {
            bursts_.push_back(
                {{event.cell, std::get<ItemKind>(event.what), event.points}, start, remark});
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
                draw_crumbs(canvas, burst.taken, age, layout);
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
