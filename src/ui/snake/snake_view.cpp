#include "ui/snake/snake_view.hpp"

#include "snake/queries.hpp"
#include "ui/easing.hpp"
#include "ui/motion.hpp"
#include "ui/snake/snake_parts.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

/// A dead rival blocks nothing, so it goes. One whose crash ended the round stays.
float presence(const Moment& moment, std::size_t seat) {
    const Duration age = time_since_change(moment, seat);
    const bool ended_it = has_ended(moment.state.phase) && age == moment.since_end;
    return ended_it ? 1 : ramp(age, 850ms, 250ms);
}

/// Calls `draw` with the snake's figure. One that flips has two: it reaches its food in the first
/// third of the step, which is three times as long, and then fades into its turned self.
template <typename Draw>
void for_each_figure(Canvas& canvas, const Moment& moment, std::size_t seat,
                     const BoardLayout& layout, Draw draw) {
    const Snake& snake = moment.state.snakes[seat];
    const bool has_rivals = moment.state.snakes.size() > 1;
    const bool dazed =
        !snake.alive && !(has_rivals && winner(moment.state) == static_cast<int>(seat));
    const auto show = [&](const Moment& shown, float opacity) {
        if (opacity <= 0) {
            return;
        }
        const Canvas::Layer layer(canvas, canvas.bounds(), opacity);
        draw(Figure{shown, seat, layout, pose_of(shown, seat, layout, motion_of(canvas)),
                    livery_of(seat, canvas.theme(), layout.cell), dazed});
    };
    const Moment shown = as_shown(moment, canvas.theme());
    if (has_rivals && !snake.alive) {
        show({shown.state, shown.state, 1, time_since_change(shown, seat)}, presence(shown, seat));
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
float ghostliness(const Figure& figure) {
    const auto of = [](const Snake& snake) {
        constexpr float fading_steps = 8;
        const int left = snake.steps_left(ItemKind::pass);
        return ramp(static_cast<float>(left), 0, fading_steps);
    };
    return figure.snake().alive
               ? std::lerp(of(figure.before()), of(figure.snake()), figure.moment.progress)
               : 0;
}

}  // namespace

void draw_snake(Canvas& canvas, const Figure& figure, Coat coat) {
    if (canvas.theme().body == BodyStyle::tube) {
        draw_tube_snake(canvas, figure, coat);
    } else {
        draw_tile_snake(canvas, figure, coat);
    }
}

void SnakeView::draw_shadow(Canvas& canvas) const {
    const Coat shadow{layout_.pixels(shadow_drop), canvas.theme().shadow};
    if (shadow.drop > 0 && canvas.theme().casts_shadows()) {
        for_each_figure(canvas, moment_, seat_, layout_, [&](const Figure& figure) {
            const Canvas::Layer board(canvas, layout_.rect, 1 - ghostliness(figure));
            draw_snake(canvas, figure, shadow);
        });
    }
}

void SnakeView::draw(Canvas& canvas) const {
    const bool wraps = moment_.state.rules.edges == Edges::wrap;
    for_each_figure(canvas, moment_, seat_, layout_, [&](const Figure& figure) {
        {
            const Canvas::Layer clipped(canvas, wraps ? layout_.rect : canvas.bounds());
            draw_holes(canvas, figure);
            draw_snake(canvas, figure, {.solidity = 1 - ghostliness(figure) / 2});
        }
        if (figure.dazed) {
            draw_daze(canvas, figure);
        }
    });
}

}  // namespace snake::ui
