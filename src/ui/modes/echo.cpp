#include <algorithm>

#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

Snake as_snake(const Echo& echo, Gait gait) {
    return {.body = echo.body, .heading = echo.body.front().entered, .gait = gait};
}

/// Calls `draw` with a view of each echo that is out. One that comes or goes fades over the step.
template <typename Draw>
void for_each_echo(Canvas& canvas, const Moment& moment, const BoardLayout& layout, Draw draw) {
    const float progress = as_shown(moment, canvas.theme()).progress;
    const std::size_t seats = std::min(moment.previous.echoes.size(), moment.state.echoes.size());
    for (std::size_t seat = 0; seat < seats; ++seat) {
        const Echo& was = moment.previous.echoes[seat];
        const Echo& is = moment.state.echoes[seat];
        if (!was.body.empty() && !is.body.empty()) {
            const Gait gait =
                was.body.front().cell == is.body.front().cell ? Gait::stopped : Gait::moved;
            const Snake before = as_snake(was, gait);
            const Snake now = as_snake(is, gait);
            draw(SnakeView(moment, {before, now, seat, Figure::Role::echo}, layout));
        } else if (!was.body.empty() || !is.body.empty()) {
            const Snake still = as_snake(is.body.empty() ? was : is, Gait::waited);
            const Canvas::Layer fading(canvas, canvas.bounds(),
                                       is.body.empty() ? 1 - progress : progress);
            draw(SnakeView(moment, {still, still, seat, Figure::Role::echo}, layout));
        }
    }
}

/// From the snake's tail to the echo, or to the lair that it will come out of. The dots grow as
/// their turn nears.
void draw_track(Canvas& canvas, const Echo& echo, const Snake& snake, float progress,
                const BoardLayout& layout) {
    const std::size_t first = snake.body.size() - 1;
    for (std::size_t index = first; index < echo.track.size(); ++index) {
        const float steps_away = static_cast<float>(echo.track.size() - index) - progress;
        canvas.sprite({.picture = "echo_track",
                       .size = layout.square(1),
                       .percent = motion_of(canvas) == Motion::calm
                                      ? 100
                                      : coarse_percent(0.65F + 0.35F * ramp(steps_away, 6, 0))},
                      layout.centre_of(echo.track[index].cell));
    }
    if (echo.body.empty() && echo.track.size() > first) {
        canvas.sprite({"echo_lair", layout.square(1)}, layout.centre_of(echo.track.back().cell));
    }
}

class EchoView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.kind == EventKind::echoed ? Sound::echo : plain;
    }

    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const State& state = moment.state;
        for_each_echo(canvas, moment, layout,
                      [&](const SnakeView& echo) { echo.draw_shadow(canvas); });
        for (std::size_t seat = 0; seat < state.echoes.size(); ++seat) {
            draw_track(canvas, state.echoes[seat], state.snakes[seat], moment.progress, layout);
        }
    }

    void draw_figures(Canvas& canvas, const Moment& moment,
                      const BoardLayout& layout) const override {
        for_each_echo(canvas, moment, layout, [&](const SnakeView& echo) { echo.draw(canvas); });
    }

    /// Where a body hides an echo, the dots of its track lie on that body.
    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const State& state = moment.state;
        const auto is_hidden = [&](Cell cell) {
            return state.grid[cell] == Tile::snake && moment.previous.grid[cell] == Tile::snake &&
                   std::ranges::count(state.snakes, cell, &Snake::head) == 0;
        };
        for (const Echo& echo : state.echoes) {
            for (const Segment& segment : echo.body) {
                if (is_hidden(segment.cell)) {
                    canvas.sprite({"echo_track", layout.square(1)}, layout.centre_of(segment.cell));
                }
            }
        }
    }
};

}  // namespace

const ModeView& echo_view() {
    static constexpr EchoView view;
    return view;
}

}  // namespace snake::ui
