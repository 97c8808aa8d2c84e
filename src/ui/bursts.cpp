#include "ui/bursts.hpp"

#include <fmt/format.h>

#include "ui/easing.hpp"
#include "ui/motion.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

constexpr Duration lifetime = 750ms;

void draw_crumbs(Canvas& canvas, const Food& food, Duration age, const BoardLayout& layout) {
    constexpr int crumbs = 9;
    const float flight = ramp(age, 0ms, 420ms);
    const int side = layout.pixels(0.24F * std::min(5 * flight, 1 - flight * flight));
    const gfx::Color juice = canvas.theme().juice[static_cast<std::size_t>(food.fruit)];
    for (int crumb = 0; crumb < crumbs; ++crumb) {
        const int degrees = crumb * 360 / crumbs + 23 * (food.cell.x + food.cell.y);
        const float reach = crumb % 2 == 0 ? 1.25F : 0.9F;
        const gfx::Vec place = layout.centre_of(food.cell) +
                               gfx::Vec::towards(static_cast<float>(degrees)) *
                                   layout.length(reach * (0.45F + 0.7F * ease_out(flight)));
        canvas.box(gfx::Rect::around(place.rounded(), {side, side}),
                   crumb % 3 == 0 ? canvas.theme().text : juice, canvas.theme().radius(side));
    }
}

void draw_points(Canvas& canvas, Cell cell, Duration age, const BoardLayout& layout) {
    const int size = std::clamp(layout.pixels(0.8F), canvas.px(14), canvas.px(26));
    const float risen =
        motion_of(canvas) == Motion::lively ? ease_out(ramp(age, 0ms, lifetime)) : 0.5F;
    const int rise = gfx::to_pixel(static_cast<float>(size) * risen);
    const gfx::Rect square = layout.rect_of(cell);
    // In the top rows there is no room above, so it sinks instead.
    const bool sinks = square.y - 2 * size < layout.rect.y;
    const gfx::Point place{
        std::max(std::min(square.centre().x, layout.rect.right() - size), layout.rect.x + size),
        sinks ? square.bottom() + size / 2 + rise : square.y - size / 2 - rise};
    const Canvas::Layer fading(canvas, canvas.bounds(), 1 - ramp(age, 450ms, lifetime));
    canvas.text(fmt::format("+{}", points_per_food), place,
                {size, canvas.theme().text, std::max(size / 9, 1)}, Align::centre);
}

}  // namespace

void Bursts::add(const State& before, const State& after, Time now) {
    std::erase_if(bursts_, [now](const Burst& burst) { return now - burst.start >= lifetime; });
    for (const Food& food : before.food) {
        if (after.grid[food.cell] == Tile::snake) {
            // The head is still on its way there.
            bursts_.push_back({food, now + step_duration(after, false) / 3});
        }
    }
}

bool Bursts::active(Time now) const {
    return std::ranges::any_of(bursts_,
                               [now](const Burst& burst) { return now - burst.start < lifetime; });
}

void Bursts::draw(Canvas& canvas, const BoardLayout& layout, Time now) const {
    for (const Burst& burst : bursts_) {
        if (const Duration age = now - burst.start; age >= 0ms && age < lifetime) {
            if (motion_of(canvas) == Motion::lively) {
                draw_crumbs(canvas, burst.food, age, layout);
            }
            draw_points(canvas, burst.food.cell, age, layout);
        }
    }
}

}  // namespace snake::ui
