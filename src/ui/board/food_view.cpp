#include "ui/board/food_view.hpp"

#include <string>

#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "ui/easing.hpp"
#include "ui/hud/gauge.hpp"
#include "ui/motion.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using gfx::Vec;

/// How far things have come in a step, each from 0 to about 1.
struct Changes {
    float leaving = 0;  ///< The size of what is taken.
    float arriving = 1;
    float run = 1;
};

Changes changes_at(const Canvas& canvas, const Moment& moment) {
    const float progress = as_shown(moment, canvas.theme()).progress;
    const float left = ramp(progress, 0.9F, 0.1F);
    return motion_of(canvas) == Motion::lively ? Changes{left, swell(progress), progress}
                                               : Changes{std::round(left)};
}

gfx::Size food_size(const Canvas& canvas, const BoardLayout& layout) {
    return layout.square(canvas.theme().food_cells, canvas.px(9));
}

/// Items have more to tell than fruit, so they fill their cell even in a skin whose fruit is small.
gfx::Size item_size(const Canvas& canvas, const BoardLayout& layout) {
    return layout.square(std::max(canvas.theme().food_cells, 1.F), canvas.px(9));
}

void draw_morsel(Canvas& canvas, const gfx::Sprite& morsel, Vec centre, const BoardLayout& layout) {
    if (canvas.theme().casts_shadows()) {
        const Canvas::Layer board(canvas, layout.rect);
        gfx::Sprite shadow = morsel;
        shadow.tint = canvas.theme().shadow;
        canvas.sprite(shadow, centre + Vec{0, layout.length(shadow_drop)});
    }
    canvas.sprite(morsel, centre);
}

bool is_portal(const State& state, std::size_t index) {
    return twin_index(state.rules.modes, index, state.food.size()).has_value();
}

void draw_fruit(Canvas& canvas, const State& state, std::size_t index, Vec offset, float scale,
                const BoardLayout& layout) {
    const Food& food = state.food[index];
    const Vec centre = layout.centre_of(food.cell) + offset;
    if (is_portal(state, index)) {
        canvas.sprite({"portal", layout.square(1.7F, canvas.px(15)), 0, coarse_percent(scale)},
                      centre);
    }
    draw_morsel(
        canvas,
        {formats::fruit_names[food.fruit], food_size(canvas, layout), 0, coarse_percent(scale)},
        centre, layout);
}

/// Food keeps its order from step to step, and new food comes last.
void draw_fruits(Canvas& canvas, const Moment& moment, Changes changes, const BoardLayout& layout) {
    const State& state = moment.state;
    std::size_t next = 0;
    for (std::size_t old = 0; old < moment.previous.food.size(); ++old) {
        const Cell was = moment.previous.food[old].cell;
        const Food* const food = next < state.food.size() ? &state.food[next] : nullptr;
        if (food != nullptr && food->cell == was) {
            draw_fruit(canvas, state, next++, {}, 1, layout);
        } else if (food != nullptr && food->running &&
                   state.grid.neighbour(was, *food->running) == food->cell) {
            const Vec stride = vector_of(*food->running) * layout.length(1);
            const bool wraps = shifted(was, *food->running) != food->cell && changes.run < 1;
            const Canvas::Layer clipped(canvas, wraps ? layout.rect : canvas.bounds());
            if (wraps) {
                draw_fruit(canvas, moment.previous, old, stride * changes.run, 1, layout);
            }
            draw_fruit(canvas, state, next++, stride * (changes.run - 1), 1, layout);
        } else {
            draw_fruit(canvas, moment.previous, old, {}, changes.leaving, layout);
        }
    }
    for (; next < state.food.size(); ++next) {
        draw_fruit(canvas, state, next, {}, changes.arriving, layout);
    }
}

/// The steps over which an item shows that it will go.
int warning_steps(const Item& item) {
    constexpr int usual = 15;
    return item.kind == ItemKind::bonus ? item.lifetime : std::min(usual, item.lifetime);
}

void draw_items(Canvas& canvas, const Moment& moment, Changes changes, const BoardLayout& layout) {
    const auto draw = [&](const Item& item, float scale) {
        draw_morsel(
            canvas,
            {formats::item_names[item.kind], item_size(canvas, layout), 0, coarse_percent(scale)},
            layout.centre_of(item.cell), layout);
    };
    for (const Item& item : moment.previous.items) {
        if (moment.state.grid[item.cell] != Tile::item) {
            draw(item, changes.leaving);
        }
    }
    for (const Item& item : moment.state.items) {
        draw(item, moment.previous.grid[item.cell] == Tile::item ? 1 : changes.arriving);
    }
}

TextStyle sign_style(const Canvas& canvas, const BoardLayout& layout) {
    const int size = std::clamp(layout.pixels(0.55F), canvas.px(10), canvas.px(18));
    return {size, canvas.theme().text, std::max(size / 8, 1)};
}

void draw_item_signs(Canvas& canvas, const Item& item, float run, const BoardLayout& layout) {
    const int warning = warning_steps(item);
    if (item.steps_left > warning) {
        return;
    }
    const gfx::Rect place =
        gfx::Rect::around(layout.rect_of(item.cell).centre(), item_size(canvas, layout));
    const gfx::Rect gauge{place.x, place.bottom() + canvas.px(1), place.width,
                          std::max(place.height / 8, canvas.px(2))};
    draw_gauge(canvas, gauge,
               (static_cast<float>(item.steps_left) - run) / static_cast<float>(warning));
    if (item.kind == ItemKind::bonus) {
        const TextStyle style = sign_style(canvas, layout);
        const bool fits_above = place.y - style.size >= layout.rect.y - layout.border;
        const int y = fits_above ? place.y - style.size / 2 : gauge.bottom() + style.size * 3 / 4;
        canvas.text(std::to_string(bonus_points(item)), {place.centre().x, y}, style,
                    Align::centre);
    }
}

}  // namespace

void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const Changes changes = changes_at(canvas, moment);
    draw_fruits(canvas, moment, changes, layout);
    draw_items(canvas, moment, changes, layout);
}

void draw_food_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const State& state = moment.state;
    const float run = changes_at(canvas, moment).run;
    for (const Item& item : state.items) {
        draw_item_signs(canvas, item, run, layout);
    }
    // A lone pair needs no number.
    for (std::size_t index = 0; state.food.size() > 2 && is_portal(state, index); ++index) {
        const Food& food = state.food[index];
        Vec place{0.5F, 0.5F};
        if (food.running && moment.previous.grid[food.cell] != Tile::food) {
            place = place + vector_of(*food.running) * (run - 1);
        }
        canvas.text(std::to_string(index / 2 + 1),
                    (layout.centre_of(food.cell) + place * layout.length(1)).rounded(),
                    sign_style(canvas, layout), Align::centre);
    }
}

}  // namespace snake::ui
