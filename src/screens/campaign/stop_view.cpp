#include "screens/campaign/stop_view.hpp"

#include <array>

#include <fmt/format.h>

#include "ui/menu/item_view.hpp"
#include "ui/paragraph.hpp"
#include "ui/snake/snake_view.hpp"
#include "ui/widgets.hpp"

namespace snake::screens::campaign_map {
namespace {

using gfx::Color;
using gfx::Rect;

/// For lettering, which grows with the map and also with the player's size of text.
int legible(const ui::Canvas& canvas, const View& view, float units) {
    return std::max(canvas.px(units), view.pixels(units * 0.92F));
}

void draw_icon(ui::Canvas& canvas, std::string_view name, gfx::Point centre, int side, Color ink) {
    canvas.picture(name, Rect::around(centre, {side, side}), ink);
}

struct DiscColours {
    Color rim;
    Color face;
    Color ink;
};

DiscColours colours_of(const ui::Theme& theme, const Stop& stop) {
    const bool is_won = stop.stars > 0;
    if (ui::has_few_colours(theme)) {
        return is_won ? DiscColours{theme.accent, theme.accent, theme.panel}
                      : DiscColours{theme.text, theme.panel, theme.text};
    }
    if (is_won) {
        return {{0x7a4a10}, {0xffd34d}, {0x4a2c08}};
    }
    return ends_stretch(stop.level) ? DiscColours{{0x6e1c1c}, {0xcf382f}, {0xfffaf0}}
                                    : DiscColours{{0x4a3828}, {0xfffaf0}, {0x4a3828}};
}

void draw_disc(ui::Canvas& canvas, const View& view, const Stop& stop) {
    const ui::Theme& theme = canvas.theme();
    const auto [rim, face, ink] = colours_of(theme, stop);
    const float side = ends_stretch(stop.level) && !stop.has_focus ? 38 : 32;
    const Rect disc = view.around(place_of(stop.level), {side, side});
    const int edge = view.pixels(2);
    if (ui::has_few_colours(theme)) {
        if (ends_stretch(stop.level) && !stop.has_focus) {
            canvas.disc(disc.grown(2 * edge), rim);
            canvas.disc(disc.grown(edge), theme.panel);
        }
    } else {
        if (is_finale(stop.level) && !stop.has_focus) {
            canvas.picture("icons/map/laurel", view.around(place_of(stop.level), {68, 68}));
        }
        canvas.disc(disc.moved(0, edge), rim);
    }
    canvas.disc(disc, rim);
    canvas.disc(disc.grown(-edge), face);
    canvas.text(std::to_string(stop.level), disc.centre(), {legible(canvas, view, 14), ink},
                ui::Align::centre);
}

void draw_plate(ui::Canvas& canvas, const View& view, const Stop& stop) {
    const ui::Theme& theme = canvas.theme();
    const auto px = [&](float units) { return legible(canvas, view, units); };
    const int margin = px(6);
    const int room = view.pixels(stop_spacing - 4) - 2 * margin;
    const int size = ui::fitted_size(canvas, stop.name, px(12.5F), room);
    const int width = std::min(std::max(canvas.text_width(stop.name, size), px(50)), room);
    const gfx::Point top = view.point(place_of(stop.level) + gfx::Vec{0, 20});
    const Rect plate{top.x - width / 2 - margin, top.y, width + 2 * margin, px(36)};
    if (stop.has_focus) {
        const int radius = theme.radius(canvas.px(ui::item_corner));
        canvas.box(plate.grown(px(2)), theme.panel, theme.radius(radius + px(2)));
        ui::draw_raised(canvas, plate, theme.accent, radius);
    } else {
        ui::draw_panel(canvas, plate, ui::item_corner);
    }
    ui::draw_line(canvas, stop.name, {plate.x + margin, plate.y + px(2), width, px(17)},
                  {size, stop.has_focus ? theme.panel : theme.text}, ui::Align::centre);
    draw_stars(canvas, {top.x, plate.y + px(26)}, px(13), stop.stars,
               stop.has_focus ? theme.panel : theme.accent,
               stop.has_focus ? theme.panel : theme.muted_text);
}

/// The snake goes clockwise round the middle of a board of 5 by 5.
State coiled(int steps_taken) {
    using enum Direction;
    constexpr std::array<Segment, 8> coil{{{{3, 2}, down},
                                           {{3, 3}, down},
                                           {{2, 3}, left},
                                           {{1, 3}, left},
                                           {{1, 2}, up},
                                           {{1, 1}, up},
                                           {{2, 1}, right},
                                           {{3, 1}, right}}};
    constexpr int length = 6;
    State state = initial_state({.rules = {.board = {5, 5}, .length = 1}});
    Snake& snake = state.snakes.front();
    state.grid[snake.head()] = Tile::free;
    state.grid[state.food.front().cell] = Tile::free;
    state.food.clear();
    state.steps = steps_taken;
    snake.body.clear();
    for (int index = 0; index < length; ++index) {
        snake.body.push_front(coil.at(steps_taken + index));
    }
    snake.heading = snake.body.front().entered;
    return state;
}

}  // namespace

void draw_stars(ui::Canvas& canvas, gfx::Point centre, int side, int earned, Color ink,
                Color faint_ink) {
    for (int star = 0; star < 3; ++star) {
        draw_icon(canvas, star < earned ? "icons/star" : "icons/no_star",
                  {centre.x + (star - 1) * (side + side / 8), centre.y}, side,
                  star < earned ? ink : faint_ink.with_alpha(160));
    }
}

void draw_stop(ui::Canvas& canvas, const View& view, const Stop& stop) {
    draw_disc(canvas, view, stop);
    draw_plate(canvas, view, stop);
}

Rect reach_of(const View& view, int level) {
    return view.around(place_of(level) + gfx::Vec{0, 12}, {stop_spacing - 8, 100});
}

void draw_traveller(ui::Canvas& canvas, const View& view, int level, float arrival) {
    const int cell = view.pixels(21);
    const ui::BoardLayout layout{Rect::around(view.point(place_of(level)), {5 * cell, 5 * cell}),
                                 cell};
    const int step = arrival < 0.5F ? 1 : 2;
    const State previous = coiled(step - 1);
    const State state = coiled(step);
    const ui::SnakeView snake({previous, state, 2 * arrival - static_cast<float>(step - 1)}, 0,
                              layout);
    // A skin's snake is made to be seen on its board.
    const ui::Theme& theme = canvas.theme();
    const Rect ground = layout.rect.grown(-cell * 7 / 8);
    const Color halo = ui::has_few_colours(theme) ? theme.board : theme.board.with_alpha(215);
    canvas.disc(ground, halo);
    snake.draw(canvas);
}

std::string Stretch::count() const {
    return fmt::format("{} / {}", stars, most_stars);
}

void draw_sign(ui::Canvas& canvas, const View& view, int index, const Stretch& stretch) {
    const ui::Theme& theme = canvas.theme();
    const auto px = [&](float units) { return legible(canvas, view, units); };
    const std::string count = stretch.count();
    const ui::TextStyle name{px(14), theme.text};
    const ui::TextStyle figure{px(12), theme.accent};
    const int width =
        canvas.text_width(stretch.name, name.size) + canvas.text_width(count, figure.size) + px(58);
    const Rect sign =
        Rect::around(view.point({map_width / 2, top_of(index) + 27}), {width, px(27)});
    ui::draw_panel(canvas, sign, 13);
    const int y = sign.centre().y;
    const int left = sign.x + px(14);
    const int star = left + canvas.text(stretch.name, {left, y}, name) + px(19);
    draw_icon(canvas, "icons/star", {star, y}, px(14), theme.accent);
    canvas.text(count, {star + px(11), y}, figure);
}

}  // namespace snake::screens::campaign_map
