#include <algorithm>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "formats/text.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"
#include "ui/board/dishes.hpp"
#include "ui/board/placed_view.hpp"
#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

/// The first character of some digits, which may be a minus sign of several bytes.
std::string_view take_sign(std::string_view& digits) {
    return formats::take_front(digits, formats::first_characters(digits, 1).size());
}

int advance_of(const Canvas& canvas, std::string_view sign, int size) {
    if (sign == ":" || sign == ".") {
        return canvas.text_width(sign, size);
    }
    // The widest digit's own room makes smooth letters look spaced out, but pixels need it all.
    return canvas.theme().letters == Letters::pixel ? canvas.text_width("4", size)
                                                    : canvas.text_width("0", size) * 19 / 20;
}

int limit_size(const Canvas& canvas, int value_size) {
    return std::max(value_size * 2 / 5, std::min(canvas.px(12), value_size));
}

gfx::Rect third_of(gfx::Rect area, std::size_t index) {
    const int width = area.width / 3;
    return {area.x + static_cast<int>(index) * width, area.y, width, area.height};
}

}  // namespace

std::function<void(Canvas&, gfx::Rect)> skin_picture(std::string_view name) {
    return [name](Canvas& canvas, gfx::Rect bounds) { canvas.picture(name, bounds); };
}

void draw_usual_food(Canvas& canvas, gfx::Rect bounds) {
    canvas.picture(food_picture(canvas, Fruit::apple), bounds);
}

void draw_placed_on_ground(Canvas& canvas, const Placed& placed, gfx::Rect bounds) {
    canvas.box(bounds, canvas.theme().board, canvas.theme().radius(bounds.width / 5));
    draw_placed(canvas, placed, bounds);
}

void draw_hud_plate(Canvas& canvas, gfx::Rect bounds) {
    const Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(13));
    const int edge = canvas.px(1);
    const bool has_edge = theme.panel_edge.alpha > 0;
    canvas.box(bounds.grown(theme.radius(canvas.px(2))).moved(edge, canvas.px(2)),
               gfx::Color{0, 70}, radius + theme.radius(canvas.px(2)));
    canvas.box(bounds, has_edge ? theme.panel_edge : mixed(theme.bar, theme.muted_text, 0.36F),
               radius);
    canvas.box(bounds.grown(-edge), theme.bar, std::max(radius - edge, 0));
}

int caption_width(const Canvas& canvas, const Reading& reading, int size) {
    const int stars = reading.stars > 0 ? reading.stars * canvas.px(11) + canvas.px(4) : 0;
    return canvas.text_width(reading.caption, size) + stars;
}

void draw_caption(Canvas& canvas, const Reading& reading, gfx::Point left, int size) {
    left.x += canvas.text(reading.caption, left, {size, canvas.theme().muted_text}) + canvas.px(9);
    for (int star = 0; star < reading.stars; ++star) {
        canvas.icon("icons/star", {left.x + star * canvas.px(11), left.y}, 11,
                    canvas.theme().accent);
    }
}

int digits_width(const Canvas& canvas, std::string_view digits, int size) {
    int width = 0;
    while (!digits.empty()) {
        width += advance_of(canvas, take_sign(digits), size);
    }
    return width;
}

void draw_digits(Canvas& canvas, std::string_view digits, gfx::Point left, TextStyle style) {
    while (!digits.empty()) {
        const std::string_view sign = take_sign(digits);
        const int advance = advance_of(canvas, sign, style.size);
        canvas.text(sign, {left.x + advance / 2, left.y}, style, Align::centre);
        left.x += advance;
    }
}

int value_width(const Canvas& canvas, const Reading& reading, int size) {
    const int limit = reading.limit.empty()
                          ? 0
                          : size / 5 + canvas.text_width(reading.limit, limit_size(canvas, size));
    return digits_width(canvas, reading.value, size) + limit;
}

void draw_value(Canvas& canvas, const Reading& reading, gfx::Point left, int size) {
    const Theme& theme = canvas.theme();
    gfx::Color ink = reading.stands_out ? theme.accent : theme.text;
    if (reading.flash > 0 && !canvas.accessibility().reduced_motion) {
        const int margin = size / 6;
        canvas.box({left.x - margin, left.y - size / 2,
                    digits_width(canvas, reading.value, size) + 2 * margin, size},
                   theme.accent.with_alpha(gfx::to_alpha(2 * reading.flash)),
                   theme.radius(size / 4));
        ink = reading.flash > 0.25F ? theme.bar : ink;
    }
    draw_digits(canvas, reading.value, left, {size, ink});
    left.x += digits_width(canvas, reading.value, size);
    if (!reading.limit.empty()) {
        const int small = limit_size(canvas, size);
        const int to_baseline = (size - small) * 36 / 100;
        canvas.text(reading.limit, {left.x + size / 5, left.y + to_baseline},
                    {small, theme.muted_text});
    }
}

void draw_powers(Canvas& canvas, const Snake& snake, gfx::Rect area) {
    const int side = canvas.px(21);
    for (std::size_t index = 0; index < powers.size(); ++index) {
        const int left = snake.steps_left(powers[index]);
        const int x = third_of(area, index).centre().x - side / 2;
        const Canvas::Layer unlit(canvas, canvas.bounds(), left > 0 ? 1 : 0.3F);
        canvas.picture(formats::item_names[powers[index]], {x, area.y, side, side});
        draw_gauge(canvas, {x, area.y + side + canvas.px(4), side, canvas.px(4)},
                   std::min(static_cast<float>(left) / power_steps, 1.F));
    }
}

void draw_fruit_counts(Canvas& canvas, const Snake& snake, gfx::Rect area) {
    const int side = canvas.px(19);
    for (std::size_t index = 0; index < fruits.size(); ++index) {
        const gfx::Rect place = third_of(area, index);
        const int middle = place.centre().x;
        const std::string count = std::to_string(snake.eaten[index]);
        canvas.picture(food_picture(canvas, fruits[index]),
                       {middle - side / 2, area.y, side, side});
        canvas.text(count, {middle, area.y + side + canvas.px(7)},
                    {size_to_fit(canvas, count, canvas.px(11), place.width), canvas.theme().text},
                    Align::centre);
    }
}

std::string tally_of(const Hud& hud, int seat) {
    const State& state = hud.state;
    const Snake& snake = state.snakes[seat];
    if (state.rules.versus == Versus::last_alive) {
        return fmt::format("{}/{}", snake.wins, state.rules.bouts);
    }
    return starred(std::to_string(team_of(state, seat) ? shared_score(state, seat) : snake.score),
                   hud.plates[seat].stand_in_points);
}

float presence_of(const Snake& snake, Phase phase) {
    return snake.alive || has_ended(phase) ? 1 : 0.55F;
}

int size_to_fit(const Canvas& canvas, std::string_view words, int size, int width) {
    while (size > 1 && canvas.text_width(words, size) > width) {
        --size;
    }
    return size;
}

}  // namespace snake::ui
