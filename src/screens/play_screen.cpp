#include "screens/play_screen.hpp"

#include "screens/screens.hpp"
#include "ui/board_view.hpp"
#include "ui/easing.hpp"
#include "ui/top_bar.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;
using ui::Sound;

namespace {

constexpr Duration countdown_beat = 600ms;

/// The head with what lies just before and behind it.
gfx::Rect surroundings(const Snake& snake, const ui::BoardLayout& layout, int least_margin) {
    const int cells_ahead = snake.alive ? 2 : 0;
    return layout.rect_of(shifted(snake.head(), snake.heading, cells_ahead))
        .grown(std::max(3 * layout.cell, least_margin));
}

/// With two buttons, left and right turn the snake as it sees them; up and down go straight on.
Direction relative(Direction button, Direction heading) {
    if (button == Direction::left) {
        return anticlockwise(heading);
    }
    return button == Direction::right ? clockwise(heading) : heading;
}

}  // namespace

PlayScreen::PlayScreen(Context& context, const RoundChoice& choice)
    : context_(context), choice_(choice), match_(fresh_match()) {
    context_.host.log(state());
}

match::Match PlayScreen::fresh_match() {
    return {Round({choice_.rules, choice_.seed ? *choice_.seed : context_.host.fresh_seed()}),
            [this](const match::Match& match, const Events& events) { observe(match, events); }};
}

void PlayScreen::set_up(const RoundChoice& choice) {
    choice_ = choice;
    match_ = fresh_match();
    bursts_ = {};
    context_.host.log(state());
}

void PlayScreen::restart() {
    match_ = fresh_match();
    bursts_ = {};
    match_.play(context_.now);
}

void PlayScreen::interrupt() {
    held_keys_.clear();
    held_buttons_.clear();
    countdown_end_.reset();
    match_.pause();
}

void PlayScreen::resume() {
    if (state().phase != Phase::paused) {
        return;
    }
    if (context_.settings.access.countdown) {
        countdown_end_ = context_.now + 3 * countdown_beat;
    } else {
        match_.play(context_.now);
    }
}

void PlayScreen::observe(const match::Match& match, const Events& events) {
    context_.host.log(match.state());
    if (events.ate.any()) {
        bursts_.add(match.previous(), match.state(), context_.now);
        context_.host.play(Sound::eat);
    }
    if (has_ended(match.state().phase)) {
        ended_at_ = context_.now;
        context_.host.play(events.won ? Sound::victory : Sound::crash);
    }
}

Next PlayScreen::handle(const ui::Input& input) {
    std::optional<Action> action;
    if (const auto* key = std::get_if<ui::KeyPress>(&input); key != nullptr && !key->repeat) {
        if (key->key == ui::Key::escape) {
            return Open{main_menu(context_, {})};
        }
        held_keys_.insert(key->key);
        action = ui::action_of(context_.settings.keys, *key);
    } else if (const auto* pad = std::get_if<ui::PadPress>(&input);
               pad != nullptr && !pad->repeat) {
        if (pad->button == ui::PadButton::start) {
            return Open{main_menu(context_, {})};
        }
        held_buttons_.insert(pad->button);
        action = ui::action_of(pad->button, state().phase);
    } else if (const auto* key_up = std::get_if<ui::KeyRelease>(&input)) {
        held_keys_.erase(key_up->key);
    } else if (const auto* pad_up = std::get_if<ui::PadRelease>(&input)) {
        held_buttons_.erase(pad_up->button);
    } else if (const auto* right_click = std::get_if<ui::RightClick>(&input)) {
        return Open{main_menu(context_, right_click->at)};
    } else if (const auto* left_click = std::get_if<ui::Click>(&input)) {
        return click(left_click->at);
    } else if (std::holds_alternative<ui::FocusLost>(input)) {
        interrupt();
    }
    if (action) {
        act(*action);
    }
    return Stay{};
}

/// In play the snake turns to the side that was clicked; otherwise a click does what the card says.
Next PlayScreen::click(gfx::Point at) {
    if (menu_button_.contains(at)) {
        return Open{main_menu(context_, gfx::Point{menu_button_.x, menu_button_.bottom()})};
    }
    if (state().phase != Phase::playing) {
        // A steering click that comes just too late must not wipe the crash away.
        const bool may_restart = since_end() > 450ms;
        act(may_restart ? Action::restart : Action::pause);
        return Stay{};
    }
    const Direction heading = match_.round().planned_heading(0);
    const gfx::Vec way =
        gfx::Vec::of(at.x, at.y) - layout_.centre_of(state().snakes.front().head());
    const float to_the_right = way.dot(ui::vector_of(clockwise(heading)));
    const Direction side = to_the_right > 0 ? clockwise(heading) : anticlockwise(heading);
    steer(std::abs(to_the_right) > layout_.length(0.5F) ? side : heading);
    return Stay{};
}

void PlayScreen::act(Action action) {
    if (const auto direction = ui::direction_of(action)) {
        steer(context_.settings.access.two_button_steering
                  ? relative(*direction, match_.round().planned_heading(0))
                  : *direction);
    } else if (action == Action::restart && has_ended(state().phase)) {
        restart();
    } else if (action == Action::pause && state().phase == Phase::ready) {
        match_.play(context_.now);
    } else if (action == Action::pause && (state().phase == Phase::playing || countdown_end_)) {
        countdown_end_.reset();
        match_.pause();
    } else if (action == Action::pause) {
        resume();
    }
}

void PlayScreen::steer(Direction direction) {
    const formats::Settings::Access& access = context_.settings.access;
    match_.set_assists({access.step_by_step, access.crash_grace});
    if (match_.steer(0, direction, context_.now)) {
        context_.host.play(Sound::turn);
    }
}

void PlayScreen::update() {
    if (countdown_end_ && context_.now >= *countdown_end_) {
        countdown_end_.reset();
        match_.play(context_.now);
    }
    const auto key_boosts = [this](ui::Key key) {
        return ui::action_at(context_.settings.keys, key) == Action::boost;
    };
    const auto button_boosts = [this](ui::PadButton button) {
        return ui::action_of(button, state().phase) == Action::boost;
    };
    match_.set_boost(std::ranges::any_of(held_keys_, key_boosts) ||
                     std::ranges::any_of(held_buttons_, button_boosts));
    const formats::Settings::Access& access = context_.settings.access;
    match_.set_assists({access.step_by_step, access.crash_grace});
    match_.update(context_.now);
}

Duration PlayScreen::since_end() const {
    return has_ended(state().phase) ? context_.now - ended_at_ : 0ms;
}

bool PlayScreen::animating() const {
    return match_.moving() || countdown_end_ || bursts_.active(context_.now) ||
           (has_ended(state().phase) && since_end() < ui::daze_time);
}

void PlayScreen::draw_board(ui::Canvas& canvas) {
    layout_ = ui::BoardLayout::fit(state().grid.size(),
                                   ui::below_top_bar(canvas).grown(-canvas.px(3)), canvas.px(10));
    menu_button_ = ui::menu_button_rect(canvas);
    const formats::Settings& settings = context_.settings;
    const bool assisted =
        match_.assisted() || (!has_ended(state().phase) &&
                              (settings.access.step_by_step || settings.access.crash_grace));

    ui::draw_top_bar(canvas, context_.text,
                     {state(), match_.boosting(), assisted, settings.sound.muted});
    ui::draw_board(
        canvas,
        {match_.previous(), state(), match_.progress(), since_end(), {match_.round().next_turn(0)}},
        layout_);
    bursts_.draw(canvas, layout_, context_.now);
}

ui::Prompt PlayScreen::prompt(std::string_view key, Action action) const {
    return {context_.text[key], context_.prompt_label(action)};
}

ui::Card PlayScreen::end_card() const {
    const ui::Catalogue& text = context_.text;
    const Snake& snake = state().snakes.front();
    const bool won = state().phase == Phase::won;
    return {text[won ? "card.won" : "card.over"],
            text.format(match_.assisted() ? "card.assisted_result" : "card.result", snake.score,
                        snake.length()),
            prompt("card.restart", Action::restart),
            won ? ui::ramp(since_end(), 400ms, 1200ms) : 0};
}

void PlayScreen::draw_card(ui::Canvas& canvas) const {
    const gfx::Rect area = ui::below_top_bar(canvas).grown(-canvas.px(21));
    const gfx::Rect around_head = surroundings(state().snakes.front(), layout_, canvas.px(24));
    if (countdown_end_) {
        const auto beats_left = (*countdown_end_ - context_.now - 1us) / countdown_beat;
        ui::draw_countdown(canvas, static_cast<int>(beats_left) + 1, area, around_head);
    } else if (state().phase == Phase::ready) {
        ui::draw_welcome(canvas, context_.text["name"], prompt("card.start", Action::pause), area);
    } else if (state().phase == Phase::paused) {
        ui::draw_card(canvas,
                      {context_.text["card.paused"], "", prompt("card.resume", Action::pause)},
                      area, around_head);
    } else if (has_ended(state().phase)) {
        // The card waits for the crash to be seen; the key works at once.
        const ui::Canvas::Layer fading(canvas, canvas.bounds(),
                                       ui::ramp(since_end(), 250ms, 450ms));
        ui::draw_card(canvas, end_card(), area, around_head);
    }
}

}  // namespace snake::screens
