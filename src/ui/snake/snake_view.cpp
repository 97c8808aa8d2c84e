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
    const bool hides_food = moment.state.rules.modes.has(Mode::scraps);
    return ended_it ? 1 : ramp(age, hides_food ? 550ms : 850ms, hides_food ? 150ms : 250ms);
}

PosedSnake posed_figure(const Canvas& canvas, const Moment& moment, const Figure& figure,
                        const BoardLayout& layout) {
    const bool is_echo = figure.role == Figure::Role::echo;
    const Motion motion = is_echo ? Motion::calm : motion_of(canvas);
    Course course = course_of(moment, figure);
    const Pose pose = pose_of(moment, figure, course, layout, motion);
    return {moment,
            figure,
            std::move(course),
            layout,
            pose,
            figure_style(canvas, figure, moment.state, layout.cell),
            is_echo ? Expression{} : expression_of(moment, figure.seat, motion)};
}

/// Whether its tail has come off, as against being drawn in.
bool is_severed(const Figure& figure, Modes modes) {
    return (modes.has(Mode::scraps) || modes.has(Mode::hunter)) && figure.now.alive &&
           figure.now.gait == Gait::moved && figure.now.length() < figure.before.length();
}

/// A snake that has flipped, as it was when it reached its food.
Snake unflipped(const Figure& figure) {
    Snake snake = turned_round(figure.now);
    const auto& old_body = figure.before.body;
    const auto tail = std::find_if(old_body.rbegin(), old_body.rend(), [&](const Segment& segment) {
        return segment.cell == snake.body.back().cell;
    });
    if (tail != old_body.rend()) {
        snake.body.back() = *tail;
    }
    return snake;
}

/// The head sinks where it is, and the body is drawn in after it, a cell at a time.
template <typename Draw>
void pose_slipping(Canvas& canvas, Moment moment, const Figure& figure, Slip slip,
                   const BoardLayout& layout, Draw draw) {
    const float gone = slip.body * static_cast<float>(figure.now.length() - 1);
    Snake before = figure.now;
    before.gait = Gait::stopped;
    before.body.resize(before.body.size() - static_cast<std::size_t>(gone));
    Snake after = before;
    after.body.resize(std::max<std::size_t>(before.body.size() - 1, 1));
    moment.progress = gone - std::floor(gone);
    PosedSnake posed = posed_figure(canvas, moment, figure.between(before, after), layout);
    posed.pose.head_percent = coarse_percent(1 - slip.head);
    posed.pose.slid = layout.pixels(gone);
    draw(posed);
}

/// Calls `draw` with the posed figure. One that flips has two poses: it reaches its food in the
/// first third of the step, which is three times as long, and then fades into its turned self. So
/// has one that is cut: its whole self fades from under what is left.
template <typename Draw>
void for_each_pose(Canvas& canvas, const Moment& moment, const Figure& figure,
                   const BoardLayout& layout, Draw draw) {
    const Snake& snake = figure.now;
    const auto show = [&](const Moment& shown, const Figure& shape, float opacity) {
        if (opacity > 0) {
            const Canvas::Layer layer(canvas, canvas.bounds(), opacity);
            draw(posed_figure(canvas, shown, shape, layout));
        }
    };
    const Moment shown = as_shown(moment, canvas.theme());
    const Figure still = figure.between(snake, snake);
    const bool stepped = snake.alive && shown.state.steps != shown.previous.steps;
    const Slip slip = figure.seat == 0 ? slip_of(canvas, shown) : Slip{};
    if (slip.head > 0 && figure.role != Figure::Role::echo) {
        if (slip.body < 1) {
            pose_slipping(canvas, shown, figure, slip, layout, draw);
        }
    } else if (shown.state.snakes.size() > 1 && !snake.alive) {
        show({shown.state, shown.state, 1, time_since_change(shown, figure.seat)}, still,
             dead_opacity(shown, figure.seat));
    } else if (snake.gait == Gait::waited) {
        // It may have just come back, and then has nothing to do with its previous self.
        show({shown.state, shown.state, 1, {}, shown.next_turns}, still, 1);
    } else if (stepped && snake.gait == Gait::flipped) {
        const Snake arrived = unflipped(figure);
        show({shown.previous, shown.state, ramp(shown.progress, 0, 1.F / 3)},
             {figure.before, arrived, figure.seat, figure.role}, ramp(shown.progress, 0.8F, 0.5F));
        show({shown.state, shown.state, 1, {}, shown.next_turns}, still,
             ramp(shown.progress, 0.35F, 0.6F));
    } else if (stepped && is_severed(figure, modes_in_play(shown.state))) {
        Snake whole = snake;
        whole.body.insert(whole.body.end(), figure.before.body.begin() + snake.length() - 1,
                          figure.before.body.end() - 1);
        show(shown, figure.between(figure.before, whole), ramp(shown.progress, 1, 0.3F));
        Snake stump = figure.before;
        stump.body.resize(snake.body.size());
        show(shown, figure.between(stump, snake), 1);
    } else {
        show(shown, figure, 1);
    }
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
        for_each_pose(canvas, moment_, figure_, layout_, [&](const PosedSnake& posed) {
            const Canvas::Layer board(canvas, layout_.rect, 1 - ghostliness(posed));
            draw_snake(canvas, posed, {shadow});
        });
    }
}

void SnakeView::draw(Canvas& canvas) const {
    const bool wraps = moment_.state.rules.edges == Edges::wrap;
    for_each_pose(canvas, moment_, figure_, layout_, [&](const PosedSnake& posed) {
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

void draw_ghost(Canvas& canvas, const Moment& ghost, const BoardLayout& layout) {
    Figure figure = figure_of(ghost, 0);
    figure.role = Figure::Role::ghost;
    const Canvas::Layer faint(canvas, canvas.bounds(), figure.now.alive ? 0.38F : 0.22F);
    SnakeView(ghost, figure, layout).draw(canvas);
}

void draw_seat_snake(Canvas& canvas, int seat, gfx::Rect area) {
    draw_short_snake(canvas, seat, outfit_of(canvas, true), area);
}

void draw_short_snake(Canvas& canvas, std::size_t seat, const Outfit& outfit, gfx::Rect area) {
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
    const Figure figure = figure_of(moment, 0);
    draw_snake(canvas,
               {moment, figure, course_of(moment, figure), layout, pose_of(moment, 0, layout),
                seat_style(seat, theme, cell, outfit)},
               {});
}

}  // namespace snake::ui
