#include "ui/snake/snake_view.hpp"

#include "snake/queries.hpp"
#include "ui/easing.hpp"
#include "ui/snake/head_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

/// A dead rival blocks nothing, so it goes. One whose crash ended the round stays.
float dead_opacity(const Moment& moment, std::size_t seat) {
    const Duration age = time_since_change(moment, seat);
    const bool ended_it = has_ended(moment.state.phase) && age == moment.since_end;
    return ended_it ? 1 : ramp(age, 850ms, 250ms);
}

/// Calls `draw` with the posed snake. One that flips has two poses: it reaches its food in the
/// first third of the step, which is three times as long, and then fades into its turned self.
template <typename Draw>
void for_each_pose(Canvas& canvas, const Moment& moment, std::size_t seat,
                   const BoardLayout& layout, Draw draw) {
    const Snake& snake = moment.state.snakes[seat];
    const bool has_rivals = moment.state.snakes.size() > 1;
    const auto show = [&](const Moment& shown, float opacity) {
        if (opacity <= 0) {
            return;
        }
        const Canvas::Layer layer(canvas, canvas.bounds(), opacity);
        draw(PosedSnake{shown, seat, layout, pose_of(shown, seat, layout, motion_of(canvas)),
                        seat_style(seat, canvas.theme(), layout.cell),
                        expression_of(shown, seat, motion_of(canvas))});
    };
    const Moment shown = as_shown(moment, canvas.theme());
    if (has_rivals && !snake.alive) {
        show({shown.state, shown.state, 1, time_since_change(shown, seat)},
             dead_opacity(shown, seat));
        return;
    }
    // It may have just come back, and then has nothing to do with its previous self.
    if (snake.gait == Gait::waited) {
        show({shown.state, shown.state, 1, {}, shown.next_turns}, 1);
        return;
    }
    if (!snake.alive || snake.gait != Gait::flipped || shown.state.steps == shown.previous.steps) {
        show(shown, 1);
        return;
    }
    State arrived = shown.state;
    Snake& unturned = arrived.snakes[seat] = turned_round(snake);
    unturned.body.back() = shown.previous.snakes[seat].body.back();
    show({shown.previous, arrived, ramp(shown.progress, 0, 1.F / 3)},
         ramp(shown.progress, 0.8F, 0.5F));
    show({shown.state, shown.state, 1, {}, shown.next_turns}, ramp(shown.progress, 0.35F, 0.6F));
}

/// 1 for a snake that can pass through itself, sinking to 0 as the power runs out.
float ghostliness(const PosedSnake& posed) {
    const auto of = [](const Snake& snake) {
        constexpr float fading_steps = 8;
        const int left = snake.steps_left(ItemKind::pass);
        return ramp(static_cast<float>(left), 0, fading_steps);
    };
    return posed.snake().alive
               ? std::lerp(of(posed.before()), of(posed.snake()), posed.moment.progress)
               : 0;
}

void draw_snake(Canvas& canvas, const PosedSnake& posed, SnakePass pass) {
    if (canvas.theme().body == BodyStyle::tube) {
        draw_tube_snake(canvas, posed, pass);
    } else {
        draw_tile_snake(canvas, posed, pass);
    }
}

}  // namespace

void SnakeView::draw_shadow(Canvas& canvas) const {
    if (const auto shadow = Shadow::on(layout_, canvas.theme())) {
        for_each_pose(canvas, moment_, seat_, layout_, [&](const PosedSnake& posed) {
            const Canvas::Layer board(canvas, layout_.rect, 1 - ghostliness(posed));
            draw_snake(canvas, posed, {shadow});
        });
    }
}

void SnakeView::draw(Canvas& canvas) const {
    const bool wraps = moment_.state.rules.edges == Edges::wrap;
    for_each_pose(canvas, moment_, seat_, layout_, [&](const PosedSnake& posed) {
        {
            const Canvas::Layer clipped(canvas, wraps ? layout_.rect : canvas.bounds());
            draw_holes(canvas, posed);
            if (posed.expression.boosting) {
                draw_streaks(canvas, posed);
            }
            draw_snake(canvas, posed, {.body_opacity = 1 - ghostliness(posed) / 2});
        }
        if (posed.expression.face == Face::dazed) {
            draw_daze(canvas, posed);
        }
    });
}

void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area) {
    constexpr int fewest_cells = 3;
    constexpr int most_cells = 5;
    const Theme& theme = canvas.theme();
    const bool tiled = theme.body == BodyStyle::tiles;
    const int cell =
        std::max(std::min(area.height * 3 / 4, area.width * 2 / (2 * fewest_cells + 1)), 1);
    const int cells = std::clamp((area.width - cell / 2) / cell, fewest_cells, most_cells);
    // A skin's snake is made to be seen on its board, and may be the very colour of its panels.
    const gfx::Rect ground = gfx::Rect::around(
        area.centre(),
        {std::min(cells * cell + cell * 3 / 4, area.width), std::min(cell * 3 / 2, area.height)});
    canvas.box(ground, theme.board, theme.radius(ground.height / 3));

    // A tail tile has no pattern, so it is left off a snake that is short of room.
    const int hidden = tiled && cells == fewest_cells ? 1 : 0;
    State state;
    state.rules.edges = Edges::walls;
    Snake& snake = state.snakes.emplace_back();
    for (int x = cells - 1; x >= -hidden; --x) {
        snake.body.push_back({{x, 0}});
    }
    const BoardLayout layout{gfx::Rect::around(area.centre(), {cells * cell, cell}), cell};
    const Moment moment{state, state};
    const Canvas::Layer clipped(canvas,
                                {layout.rect.x, area.y, area.right() - layout.rect.x, area.height});
    draw_snake(canvas,
               {moment, 0, layout, pose_of(moment, 0, layout), seat_style(seat, theme, cell)}, {});
}

}  // namespace snake::ui
