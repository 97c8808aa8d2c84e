#include "screens/modes/demo_player.hpp"

#include <algorithm>
#include <array>

#include "screens/describe.hpp"
#include "snake/queries.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/easing.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

constexpr int demo_showings = 4;
constexpr Duration demo_hold = std::chrono::milliseconds(450);
constexpr Duration demo_fade = std::chrono::milliseconds(150);

/// The points of an ordinary meal tell nothing about a mode, and would hide what does.
EventList without_plain_points(EventList events) {
    for (Event& event : events) {
        event.points = event.kind == EventKind::ate ? 0 : event.points;
    }
    return events;
}

/// A round against the clock shows its time in a corner, since the demo has no bar.
void draw_demo_clock(ui::Canvas& canvas, const State& state, gfx::Rect board) {
    if (const auto left = time_left(state)) {
        const ui::Theme& theme = canvas.theme();
        const gfx::Rect plate{board.x + canvas.px(3), board.y + canvas.px(3), canvas.px(58),
                              canvas.px(21)};
        canvas.box(plate, theme.panel, theme.radius(canvas.px(6)));
        canvas.icon("icons/sprint", {plate.x + canvas.px(11), plate.centre().y}, 13, theme.accent);
        canvas.text(describe(Duration(std::chrono::ceil<std::chrono::seconds>(*left))),
                    {plate.x + canvas.px(22), plate.centre().y}, {canvas.px(14), theme.text});
    }
}

}  // namespace

void DemoPlayer::load(Modes modes, Time now) {
    modes_ = modes;
    demo_ = record_demo(modes);
    began_ = now;
    arrivals_ = {};
    reached_.clear();
    Duration time{};
    for (const DemoFrame& frame : demo_.frames) {
        reached_.push_back(time);
        time += step_duration(frame.state, false);
    }
}

void DemoPlayer::draw(ui::Canvas& canvas, gfx::Rect area, Modes modes, Time now) {
    if (modes_ != modes) {
        load(modes, now);
    }
    const State& still = demo_.frames[demo_.still].state;
    const auto layout = ui::BoardLayout::fit(still.grid.size(), area, canvas.px(5));
    const Time rests =
        began_ + demo_showings * (reached_.back() + demo_hold) + reached_[demo_.still];
    is_running_ = now < rests && !canvas.accessibility().reduced_motion;

    const ui::Canvas::Layer clipped(canvas, area);
    if (is_running_) {
        draw_running(canvas, layout, now);
    } else {
        ui::draw_board(canvas, {still, still}, layout);
        draw_demo_clock(canvas, still, layout.rect);
    }
}

void DemoPlayer::draw_running(ui::Canvas& canvas, const ui::BoardLayout& layout, Time now) {
    const Duration showing = reached_.back() + demo_hold;
    const Duration time = (now - began_) % showing;
    // The frame that the snake is on its way to. The last is held for a moment.
    const auto next = static_cast<std::size_t>(
        std::upper_bound(reached_.begin(), reached_.end() - 1, time) - reached_.begin());

    ui::Bursts bursts;
    for (std::size_t index = 1; index <= next; ++index) {
        const DemoFrame& frame = demo_.frames[index];
        bursts.add(without_plain_points(frame.events), frame.state,
                   now - time + reached_[index - 1]);
    }
    ui::Moment moment{demo_.frames[next - 1].state, demo_.frames[next].state,
                      ui::ramp(time, reached_[next - 1], reached_[next])};
    moment.bites = bursts.bites(now);
    moment.arrivals = arrivals_.watch(moment, now);
    ui::draw_board(canvas, moment, layout);
    bursts.draw(canvas, layout, now, std::array{ui::face_of(canvas, moment, 0, layout)});
    draw_demo_clock(canvas, moment.state, layout.rect);

    // It fades through the bare board between showings, or the cut would look like a rule.
    const float fading_in = now - began_ < showing ? 0 : 1 - ui::ramp(time, {}, demo_fade);
    const float veil = std::max(fading_in, ui::ramp(time, showing - demo_fade, showing));
    if (veil > 0) {
        canvas.box(layout.rect, canvas.theme().board.with_alpha(gfx::to_alpha(veil)));
    }
}

}  // namespace snake::screens
