#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "ui/hud/readings.hpp"

namespace snake::ui {
namespace {

void draw_open_exit(Canvas& canvas, gfx::Rect bounds) {
    canvas.picture("exit_open", bounds);
}

void draw_room_cell(Canvas& canvas, gfx::Rect bounds) {
    draw_placed_on_ground(canvas, {Placed::Kind::room}, bounds.grown(-bounds.width / 12));
}

/// "3 / 8", with a gauge.
Reading counted_up(const std::string& caption, GoalProgress progress) {
    return {.caption = caption,
            .picture = draw_usual_food,
            .value = std::to_string(progress.done),
            .limit = fmt::format("/ {}", progress.needed),
            .gauge = filled_share(progress.done, std::max(progress.needed, 1))};
}

Reading foods_reading(const State& state, GoalProgress progress, const Catalogue& text) {
    // No board holds the largest target, which stands for all the foods that there is room for.
    if (state.rules.target == max_food || progress.needed == 0) {
        const int room = std::max(state.open_cells - state.snakes.front().length(), 0);
        progress = {state.foods_eaten, state.foods_eaten + room};
    }
    return counted_up(text["bar.target"], progress);
}

Reading order_reading(const State& state, GoalProgress progress, const Catalogue& text) {
    Reading reading = foods_reading(state, progress, text);
    if (const auto due = number_due(state); due && !has_ended(state.phase)) {
        reading.caption = text["bar.next_number"];
        reading.value = std::to_string(*due);
        reading.limit.clear();
    }
    return reading;
}

Reading exit_reading(const State& state, GoalProgress progress, const Catalogue& text) {
    if (progress.is_complete()) {
        return {.kind = Reading::Kind::words,
                .caption = text["bar.target"],
                .picture = draw_open_exit,
                .value = text[state.phase == Phase::won ? "bar.reached" : "bar.to_exit"],
                .stands_out = true};
    }
    return {.caption = text["bar.food_left"],
            .picture = draw_usual_food,
            .value = std::to_string(progress.needed - progress.done),
            .gauge = filled_share(progress.done, progress.needed)};
}

Reading wait_reading(const State& state, GoalProgress progress, const Catalogue& text) {
    const auto left = step_duration(state, false) * (progress.needed - progress.done);
    return {.caption = text["bar.wait"],
            .picture =
                [](Canvas& canvas, gfx::Rect bounds) {
                    const int side = bounds.width * 3 / 4;
                    canvas.sprite({"icons/clock", {side, side}, 0, 100, canvas.theme().accent},
                                  gfx::Vec::of(bounds.centre().x, bounds.centre().y));
                },
            .value = std::to_string(std::chrono::ceil<std::chrono::seconds>(left).count()),
            .limit = text["bar.seconds"],
            .gauge = filled_share(progress.done, progress.needed)};
}

Reading rivals_reading(const Hud& hud, GoalProgress progress, const Catalogue& text) {
    if (hud.plates.size() == 2) {
        return {.kind = Reading::Kind::words,
                .caption = text["bar.outlast"],
                .value = hud.plates.back().name,
                .stands_out = true};
    }
    return {.caption = text["bar.rivals"],
            .value = std::to_string(progress.needed - progress.done),
            .gauge = filled_share(progress.done, progress.needed)};
}

}  // namespace

Reading goal_reading(const Hud& hud, GoalProgress progress, const Catalogue& text) {
    switch (hud.state.rules.goal) {
        case Goal::order: return order_reading(hud.state, progress, text);
        case Goal::exit: return exit_reading(hud.state, progress, text);
        case Goal::survive: return wait_reading(hud.state, progress, text);
        case Goal::outlast: return rivals_reading(hud, progress, text);
        case Goal::fill: {
            Reading room = counted_up(text["bar.room"], progress);
            room.picture = draw_room_cell;
            return room;
        }
        case Goal::eat: break;
    }
    return foods_reading(hud.state, progress, text);
}

}  // namespace snake::ui
