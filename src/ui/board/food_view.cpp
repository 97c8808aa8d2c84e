#include "ui/board/food_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/dishes.hpp"
#include "ui/board/goal_marks.hpp"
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

std::vector<const Piece*> badges_of(const State& state) {
    std::vector<const Piece*> badges;
    for (const Piece& piece : state.pieces) {
        if (piece.kind.tile == Tile::food) {
            badges.push_back(&piece);
        }
    }
    return badges;
}

void draw_fruit(Canvas& canvas, const ShownFood& shown, const BoardLayout& layout) {
    const Modes modes = modes_in_play(shown.state);
    // A puzzle's fruits lie side by side, and each must keep to its cell.
    const float room = shown.state.rules.puzzle ? 0.96F / canvas.theme().food_cells : 1;
    float scale = shown.scale * std::min(room, 1.F);
    for_each_view(modes, [&](const ModeView& view) {
        view.draw_behind_food(canvas, shown, layout);
        scale *= view.fruit_share(shown);
    });
    draw_with_shadow(canvas,
                     {food_picture(canvas, shown.food().fruit), food_size(canvas, layout), 0,
                      coarse_percent(scale)},
                     shown.centre, layout);
    for_each_view(modes, [&](const ModeView& view) { view.draw_on_food(canvas, shown, layout); });
}

/// Whether `food` is the previous state's `old`, a cell further on. A food that has not moved still
/// tells the way that it last went, which may lead from a neighbour that was just eaten.
bool has_moved_from(const Moment& moment, std::size_t old, const Food& food) {
    const std::span later = std::span(moment.previous.food).subspan(old + 1);
    // With portals, a meal takes two.
    const auto most_gone = static_cast<std::size_t>(
        2 * std::max(moment.state.foods_eaten - moment.previous.foods_eaten, 0));
    return food.running &&
           moment.state.grid.neighbour(moment.previous.food[old].cell, *food.running) ==
               food.cell &&
           std::ranges::count(later.first(std::min(most_gone, later.size())), food) == 0;
}

/// A meal waits for the mouth. What goes into the other layer, or is served anew, fades.
void draw_leaving_fruit(Canvas& canvas, ShownFood shown, FoodMotion motion,
                        const BoardLayout& layout) {
    const State& now = shown.moment.state;
    const bool is_meal = now.foods_eaten != shown.state.foods_eaten &&
                         !has_piece_at(now, piece_kinds::faint_food, shown.food().cell);
    const Canvas::Layer fading(canvas, canvas.bounds(), is_meal ? 1 : 1 - motion.run);
    shown.scale = is_meal ? motion.leaving : 1;
    draw_fruit(canvas, shown, layout);
}

/// Food keeps its order from step to step, and new food comes last.
void draw_fruits(Canvas& canvas, const Moment& moment, FoodMotion motion,
                 const BoardLayout& layout) {
    const State& state = moment.state;
    const std::vector badges = badges_of(state);
    const std::vector old_badges = badges_of(moment.previous);
    const auto draw = [&](std::size_t index, Vec offset) {
        const Cell cell = state.food[index].cell;
        const float scale = arrival_scale(canvas, moment, cell);
        draw_across_edges(
            canvas, state.rules.edges, arrival_centre(canvas, moment, cell, layout) + offset,
            layout, [&](Vec centre) {
                draw_fruit(canvas, {moment, state, index, badges, centre, scale}, layout);
            });
    };
    std::size_t next = 0;
    for (std::size_t old = 0; old < moment.previous.food.size(); ++old) {
        const Cell was = moment.previous.food[old].cell;
        const Food* const food = next < state.food.size() ? &state.food[next] : nullptr;
        if (food != nullptr && food->cell == was) {
            draw(next++, {});
        } else if (food != nullptr && has_moved_from(moment, old, *food)) {
            draw(next++, vector_of(*food->running) * layout.length(motion.run - 1));
        } else {
            draw_leaving_fruit(canvas,
                               {moment, moment.previous, old, old_badges, layout.centre_of(was)},
                               motion, layout);
        }
    }
    for (; next < state.food.size(); ++next) {
        const bool was_faint =
            has_piece_at(moment.previous, piece_kinds::faint_food, state.food[next].cell);
        const Canvas::Layer firming(canvas, canvas.bounds(), was_faint ? motion.run : 1);
        draw(next, {});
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
            gfx::BlockStyle style{layout.cell, food_color(canvas, fruit)};
            if (layout.cell >= least_patterned_cell) {
                style.color = gfx::transparent;
                style.face = food_picture(canvas, fruit);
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
    const Modes modes = modes_in_play(moment.state);
    for_each_view(modes, [&](const ModeView& view) { view.draw_pieces(canvas, moment, layout); });
    for (const Piece& piece : moment.state.pieces) {
        bool is_drawn = piece.kind.tile == Tile::wall || goal_view().draws(piece.kind);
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
        for_each_view(modes_in_play(moment.state),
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

bool has_dark_text(const Theme& theme) {
    constexpr unsigned green = 0x00ff00;  // Most of a colour's brightness.
    return (theme.text.rgb & green) < (theme.outline.rgb & green);
}

FoodMotion food_motion(const Canvas& canvas, const Moment& moment) {
    const float progress = as_shown(moment, canvas.theme()).progress;
    const float left = ramp(progress, 0.9F, 0.1F);
    return motion_of(canvas) == Motion::lively ? FoodMotion{left, progress}
                                               : FoodMotion{std::round(left)};
}

float beckoning(const Canvas& canvas, const Moment& moment) {
    constexpr int steps_a_swing = 8;
    const float steps =
        static_cast<float>(moment.state.steps % steps_a_swing) - 1 + moment.progress;
    return motion_of(canvas) == Motion::lively ? there_and_back(2 * steps / steps_a_swing) : 0;
}

void draw_rays(Canvas& canvas, const ShownFood& shown, const BoardLayout& layout) {
    if (shown.is_armoured()) {
        return;  // They would pass for spikes on its open sides.
    }
    const int swing = gfx::to_pixel(6 * beckoning(canvas, shown.moment));
    canvas.sprite({"rays", layout.square(2, canvas.px(18)), 0,
                   coarse_percent(shown.scale) * (100 + swing) / 100},
                  shown.centre);
}

gfx::Rect item_rect(const Canvas& canvas, Cell cell, const BoardLayout& layout) {
    return gfx::Rect::around(layout.rect_of(cell).centre(), item_size(canvas, layout));
}

gfx::Rect gauge_under(const Canvas& canvas, gfx::Rect item) {
    return {item.x, item.bottom() + canvas.px(1), item.width,
            std::max(item.height / 8, canvas.px(2))};
}

}  // namespace snake::ui
