#include "ui/board/food_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "formats/names.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/shadow.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/pose.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {
namespace {

using gfx::Vec;

gfx::Size food_size(const Canvas& canvas, const BoardLayout& layout) {
    return layout.square(canvas.theme().food_cells, canvas.px(9));
}

/// Items have more to tell than fruit, so they fill their cell even in a skin whose fruit is small.
gfx::Size item_size(const Canvas& canvas, const BoardLayout& layout) {
    return layout.square(std::max(canvas.theme().food_cells, 1.F), canvas.px(9));
}

void draw_with_shadow(Canvas& canvas, const gfx::Sprite& sprite, Vec centre,
                      const BoardLayout& layout) {
    if (const auto shadow = Shadow::on(layout, canvas.theme())) {
        const Canvas::Layer board(canvas, layout.rect);
        canvas.sprite(shadow->see_through(canvas.theme().board).of(sprite), centre + shadow->way());
    }
    canvas.sprite(sprite, centre);
}

void draw_fruit(Canvas& canvas, const State& state, std::size_t index, Vec offset, float scale,
                const BoardLayout& layout) {
    const Food& food = state.food[index];
    const Vec centre = layout.centre_of(food.cell) + offset;
    for_each_view(state.rules.modes, [&](const ModeView& view) {
        view.draw_behind_food(canvas, state, index, centre, scale, layout);
    });
    draw_with_shadow(
        canvas,
        {formats::fruit_names[food.fruit], food_size(canvas, layout), 0, coarse_percent(scale)},
        centre, layout);
}

/// Food keeps its order from step to step, and new food comes last.
void draw_fruits(Canvas& canvas, const Moment& moment, FoodMotion motion,
                 const BoardLayout& layout) {
    const State& state = moment.state;
    std::size_t next = 0;
    for (std::size_t old = 0; old < moment.previous.food.size(); ++old) {
        const Cell was = moment.previous.food[old].cell;
        const Food* const food = next < state.food.size() ? &state.food[next] : nullptr;
        if (food != nullptr && food->cell == was) {
            draw_fruit(canvas, state, next++, {}, arrival_scale(canvas, moment, was), layout);
        } else if (food != nullptr && food->running &&
                   state.grid.neighbour(was, *food->running) == food->cell) {
            const Vec stride = vector_of(*food->running) * layout.length(1);
            const bool wraps = shifted(was, *food->running) != food->cell && motion.run < 1;
            const Canvas::Layer clipped(canvas, wraps ? layout.rect : canvas.bounds());
            if (wraps) {
                draw_fruit(canvas, moment.previous, old, stride * motion.run, 1, layout);
            }
            draw_fruit(canvas, state, next++, stride * (motion.run - 1), 1, layout);
        } else {
            draw_fruit(canvas, moment.previous, old, {}, motion.leaving, layout);
        }
    }
    for (; next < state.food.size(); ++next) {
        draw_fruit(canvas, state, next, {}, arrival_scale(canvas, moment, state.food[next].cell),
                   layout);
    }
}

/// One grid for each kind of fruit, so that a frame costs little however many there are.
void draw_crowd(Canvas& canvas, const State& state, const BoardLayout& layout) {
    const BoardSize board = state.grid.size();
    std::array<std::string, fruits.size()> kinds;
    for (const Food& food : state.food) {
        std::string& squares = kinds[static_cast<std::size_t>(food.fruit)];
        if (squares.empty()) {
            squares.assign(board.area(), gfx::Blocks::empty);
        }
        squares[state.grid.index(food.cell)] = gfx::Blocks::filled;
    }
    for (const Fruit fruit : fruits) {
        if (std::string& squares = kinds[static_cast<std::size_t>(fruit)]; !squares.empty()) {
            // On a tiny cell a picture would be a pale blur.
            gfx::BlockStyle style{layout.cell,
                                  canvas.theme().juice[static_cast<std::size_t>(fruit)]};
            if (layout.cell >= least_patterned_cell) {
                style.color = gfx::transparent;
                style.face = formats::fruit_names[fruit];
            }
            canvas.add(layout.rect,
                       gfx::Blocks{style, {board.width, board.height}, std::move(squares)});
        }
    }
}

void draw_items(Canvas& canvas, const Moment& moment, FoodMotion motion,
                const BoardLayout& layout) {
    const auto draw = [&](const Item& item, float scale) {
        draw_with_shadow(
            canvas,
            {formats::item_names[item.kind], item_size(canvas, layout), 0, coarse_percent(scale)},
            layout.centre_of(item.cell), layout);
    };
    for (const Item& item : moment.previous.items) {
        if (moment.state.grid[item.cell] != Tile::item) {
            draw(item, motion.leaving);
        }
    }
    for (const Item& item : moment.state.items) {
        draw(item, arrival_scale(canvas, moment, item.cell));
    }
}

void draw_pieces(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const Modes modes = moment.state.rules.modes;
    for_each_view(modes, [&](const ModeView& view) { view.draw_pieces(canvas, moment, layout); });
    for (const Piece& piece : moment.state.pieces) {
        bool is_drawn = piece.kind.tile == Tile::wall;
        for_each_view(modes,
                      [&](const ModeView& view) { is_drawn = is_drawn || view.draws(piece.kind); });
        if (!is_drawn) {
            const int degrees = degrees_of(piece.direction.value_or(Direction::right));
            canvas.sprite({piece.kind.name, layout.square(1), degrees},
                          layout.centre_of(piece.cell));
        }
    }
}

}  // namespace

void draw_food(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const FoodMotion motion = food_motion(canvas, moment);
    draw_pieces(canvas, moment, layout);
    if (is_crowded(moment.state)) {
        draw_crowd(canvas, moment.state, layout);
    } else {
        draw_fruits(canvas, moment, motion, layout);
    }
    draw_items(canvas, moment, motion, layout);
}

void draw_item_gauges(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    constexpr int usual_warning_steps = 15;
    const float run = food_motion(canvas, moment).run;
    for (const Item& item : moment.state.items) {
        int warning = std::min(usual_warning_steps, item.lifetime);
        for_each_view(moment.state.rules.modes,
                      [&](const ModeView& view) { warning = view.warning_steps(item, warning); });
        if (item.steps_left <= warning) {
            draw_gauge(canvas, gauge_under(canvas, item_rect(canvas, item.cell, layout)),
                       (static_cast<float>(item.steps_left) - run) / static_cast<float>(warning));
        }
    }
}

bool is_crowded(const State& state) {
    constexpr std::size_t most_drawn_in_full = 1600;
    return state.food.size() > most_drawn_in_full;
}

FoodMotion food_motion(const Canvas& canvas, const Moment& moment) {
    const float progress = as_shown(moment, canvas.theme()).progress;
    const float left = ramp(progress, 0.9F, 0.1F);
    return motion_of(canvas) == Motion::lively ? FoodMotion{left, progress}
                                               : FoodMotion{std::round(left)};
}

gfx::Rect item_rect(const Canvas& canvas, Cell cell, const BoardLayout& layout) {
    return gfx::Rect::around(layout.rect_of(cell).centre(), item_size(canvas, layout));
}

gfx::Rect gauge_under(const Canvas& canvas, gfx::Rect item) {
    return {item.x, item.bottom() + canvas.px(1), item.width,
            std::max(item.height / 8, canvas.px(2))};
}

}  // namespace snake::ui
