#include "screens/play_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "ui/board_view.hpp"
#include "ui/easing.hpp"
#include "ui/top_bar.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;

namespace {

/// The head with what lies just before and behind it.
gfx::Rect surroundings(const Snake& snake, const ui::BoardLayout& layout, int least_margin) {
    const int cells_ahead = snake.alive ? 2 : 0;
    return layout.rect_of(shifted(snake.head(), snake.heading, cells_ahead))
        .grown(std::max(3 * layout.cell, least_margin));
}

}  // namespace

PlayScreen::PlayScreen(Services services)
    : services_(std::move(services)), match_(make_match(Round(services_.next_setup()))) {
    services_.log(state());
}

match::Match PlayScreen::make_match(Round round) {
    return {std::move(round),
            [this](const match::Match& match, const Events& events) { observe(match, events); }};
}

void PlayScreen::observe(const match::Match& match, const Events& events) {
    services_.log(match.state());
    if (events.ate.any()) {
        bursts_.add(match.previous(), match.state(), now_);
    }
    if (has_ended(match.state().phase)) {
        ended_at_ = now_;
    }
}

void PlayScreen::handle(const ui::Input& input, Time now) {
    now_ = now;
    if (const auto* press = std::get_if<ui::KeyPress>(&input)) {
        if (const auto action = services_.bindings.action_of(*press)) {
            act(*action, press->key);
        } else if (press->key == ui::Key::escape) {
            match_.pause();
        }
    } else if (const auto* release = std::get_if<ui::KeyRelease>(&input)) {
        boost_keys_.erase(release->key);
    } else if (std::holds_alternative<ui::FocusLost>(input)) {
        boost_keys_.clear();
        match_.pause();
    }
}

void PlayScreen::act(Action action, ui::Key key) {
    if (const auto direction = ui::direction_of(action)) {
        match_.steer(0, *direction, now_);
    } else if (action == Action::pause && state().phase == Phase::playing) {
        match_.pause();
    } else if (action == Action::pause) {
        match_.play(now_);
    } else if (action == Action::restart && has_ended(state().phase)) {
        restart();
    } else if (action == Action::boost) {
        boost_keys_.insert(key);
    }
}

void PlayScreen::restart() {
    match_ = make_match(Round(services_.next_setup()));
    bursts_ = {};
    match_.play(now_);
}

void PlayScreen::update(Time now) {
    now_ = now;
    match_.set_boost(!boost_keys_.empty());
    match_.update(now);
}

Duration PlayScreen::since_end() const {
    return has_ended(state().phase) ? now_ - ended_at_ : 0ms;
}

bool PlayScreen::animating() const {
    return state().phase == Phase::playing || bursts_.active(now_) ||
           (has_ended(state().phase) && since_end() < ui::daze_time);
}

void PlayScreen::draw(ui::Canvas& canvas) const {
    gfx::Rect area = canvas.bounds();
    area.y = ui::top_bar_rect(canvas).bottom();
    area.height -= area.y;
    area = area.grown(-canvas.px(3));
    const auto layout = ui::BoardLayout::fit(state().grid.size(), area, canvas.px(10));

    ui::draw_top_bar(canvas, state(), match_.boosting());
    ui::draw_board(
        canvas,
        {match_.previous(), state(), match_.progress(), since_end(), {match_.round().next_turn(0)}},
        layout);
    bursts_.draw(canvas, layout, now_);
    draw_overlay(canvas, area.grown(-canvas.px(18)), layout);
}

ui::Prompt PlayScreen::prompt(std::string sentence, Action action) const {
    return {std::move(sentence), services_.bindings.label(action, services_.keyboard)};
}

void PlayScreen::draw_overlay(ui::Canvas& canvas, gfx::Rect area,
                              const ui::BoardLayout& layout) const {
    const Snake& snake = state().snakes.front();
    const gfx::Rect around_head = surroundings(snake, layout, canvas.px(24));
    if (state().phase == Phase::ready) {
        ui::draw_welcome(canvas, prompt("Press {} to start", Action::pause), area);
    } else if (state().phase == Phase::paused) {
        ui::draw_card(canvas, {"Paused", "", prompt("Press {} to resume", Action::pause)}, area,
                      around_head);
    } else if (has_ended(state().phase)) {
        // The card waits for the crash to be seen; the key works at once.
        const ui::Canvas::Layer fading(canvas, canvas.bounds(),
                                       ui::ramp(since_end(), 250ms, 450ms));
        ui::draw_card(canvas,
                      {state().phase == Phase::won ? "You win!" : "Game over",
                       fmt::format("Score {}  ·  Length {}", snake.score, snake.length()),
                       prompt("Press {} to play again", Action::restart),
                       state().phase == Phase::won ? ui::ramp(since_end(), 400ms, 1200ms) : 0},
                      area, around_head);
    }
}

}  // namespace snake::screens
