#include "screens/wardrobe/catwalk.hpp"

#include <array>
#include <chrono>

#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/easing.hpp"

namespace snake::screens {
namespace {

/// The snake goes clockwise, one cell in from the edge, and the view cuts the outer cells in half.
constexpr BoardSize catwalk_board{9, 5};
constexpr int catwalk_lap = 2 * (catwalk_board.width - 3) + 2 * (catwalk_board.height - 3);
constexpr int catwalk_snake_length = 6;
constexpr int catwalk_start = 3;  ///< The head's place at rest.
constexpr int catwalk_first_meal = 2;
constexpr int catwalk_meal_gap = catwalk_lap / 2;
constexpr Duration catwalk_step = std::chrono::milliseconds(190);
constexpr Duration catwalk_lap_time = catwalk_lap * catwalk_step;

/// `place` counts from the top left corner of the lap, and may be negative.
Segment catwalk_segment(int place) {
    constexpr int right = catwalk_board.width - 2;
    constexpr int bottom = catwalk_board.height - 2;
    constexpr int half_lap = catwalk_lap / 2;
    const int index = (place - 1 + catwalk_lap) % catwalk_lap;
    const int along = index % half_lap + 2;
    const Segment outward = along <= right ? Segment{{along, 1}, Direction::right}
                                           : Segment{{right, along - right + 1}, Direction::down};
    return index < half_lap ? outward
                            : Segment{{right + 1 - outward.cell.x, bottom + 1 - outward.cell.y},
                                      opposite(outward.entered)};
}

/// It is laid by hand, since a snake that played by the rules would grow.
State catwalk_state(int step) {
    State state = initial_state({.rules = {.board = catwalk_board, .length = 1}});
    Snake& snake = state.snakes.front();
    state.grid[snake.head()] = Tile::free;
    state.grid[state.food.front().cell] = Tile::free;
    state.phase = Phase::playing;
    state.steps = step;
    state.elapsed = step * catwalk_step;
    state.foods_eaten = (step + catwalk_meal_gap - catwalk_first_meal) / catwalk_meal_gap;

    snake.body.clear();
    for (int behind = 0; behind < catwalk_snake_length; ++behind) {
        snake.body.push_back(catwalk_segment(catwalk_start + step - behind));
        state.grid[snake.body.back().cell] = Tile::snake;
    }
    snake.heading = snake.body.front().entered;
    const int next_meal = catwalk_first_meal + state.foods_eaten * catwalk_meal_gap;
    state.food = {{catwalk_segment(catwalk_start + next_meal).cell}};
    state.grid[state.food.front().cell] = Tile::food;
    return state;
}

ui::Bursts catwalk_bites(int up_to_step, Time lap_began) {
    ui::Bursts bursts;
    for (int meal = catwalk_first_meal; meal <= up_to_step; meal += catwalk_meal_gap) {
        const State state = catwalk_state(meal);
        bursts.add({{EventKind::ate, 0, state.snakes.front().head(), Fruit::apple}}, state,
                   lap_began + (meal - 1) * catwalk_step);
    }
    return bursts;
}

}  // namespace

int Catwalk::width_for(int height) {
    return height * (catwalk_board.width - 1) / (catwalk_board.height - 1);
}

void Catwalk::keep_going(Time now) {
    constexpr int more_laps = 3;
    if (now >= rests_) {
        began_ = now;
    }
    rests_ = began_ + ((now - began_) / catwalk_lap_time + more_laps) * catwalk_lap_time;
}

void Catwalk::draw(ui::Canvas& canvas, gfx::Rect area, Time now) {
    if (shown_ != canvas.look) {
        shown_ = canvas.look;
        keep_going(now);
    }
    is_moving_ = now < rests_ && ui::motion_of(canvas) == ui::Motion::lively;

    const int cell = std::max(area.height / (catwalk_board.height - 1), 1);
    const ui::BoardLayout layout{
        gfx::Rect::around(area.centre(), {catwalk_board.width * cell, catwalk_board.height * cell}),
        cell};
    const ui::Canvas::Layer clipped(canvas, area);
    if (is_moving_) {
        draw_moving(canvas, layout, now);
    } else {
        const State still = catwalk_state(0);
        ui::draw_board(canvas, {still, still}, layout);
    }
}

void Catwalk::draw_moving(ui::Canvas& canvas, const ui::BoardLayout& layout, Time now) {
    const Duration time = (now - began_) % catwalk_lap_time;
    const auto step = static_cast<int>(time / catwalk_step) + 1;
    const State previous = catwalk_state(step - 1);
    const State state = catwalk_state(step);
    const ui::Bursts bursts = catwalk_bites(step, now - time);

    ui::Moment moment{previous, state, ui::ramp(time % catwalk_step, {}, catwalk_step)};
    moment.bites = bursts.bites(now);
    moment.arrivals = arrivals_.watch(moment, now);
    ui::draw_board(canvas, moment, layout);
    bursts.draw(canvas, layout, now);
}

}  // namespace snake::screens
