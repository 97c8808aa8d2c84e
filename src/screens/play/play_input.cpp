// What the play screen does with each input.

#include "levels/campaign.hpp"
#include "levels/daily.hpp"
#include "screens/play/play_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {

using namespace std::chrono_literals;
using ui::Action;

Next PlayScreen::handle(const ui::Input& input) {
    if (asks_for_menu(input)) {
        return Open{main_menu(context_, {})};
    }
    if (leads_on() && asks_to_go_on(input)) {
        return onward();
    }
    if (autopilot_ && autopilot_->take(input)) {
        follow_autopilot_bar();
        return Stay{};
    }
    if (const auto* right_click = std::get_if<ui::RightClick>(&input)) {
        return Open{main_menu(context_, right_click->at)};
    }
    if (const auto* left_click = std::get_if<ui::Click>(&input)) {
        return click(left_click->at);
    }
    const auto* removed = std::get_if<ui::PadRemoved>(&input);
    if (std::holds_alternative<ui::FocusLost>(input) ||
        (removed != nullptr && seating_.unplug(removed->pad))) {
        interrupt();
    } else if (const auto press = seating_.press_of(input, context_.settings.keys)) {
        press_for(press->seat, press->direction);
    } else if (const auto action = controls_.take(input, state().phase)) {
        act(*action);
    }
    return Stay{};
}

/// In play the snake turns to the side that was clicked; otherwise a click does what the card says.
Next PlayScreen::click(gfx::Point at) {
    if (menu_button_.contains(at)) {
        return Open{main_menu(context_, gfx::Point{menu_button_.x, menu_button_.bottom()})};
    }
    const bool end_was_seen = since_end() > (is_match() ? 1200ms : late_click);
    if (leads_on() && end_was_seen && state().phase == Phase::won) {
        return onward();
    }
    if (state().phase == Phase::playing) {
        if (const auto seat = is_match() ? seating_.lone_person() : 0) {
            steer(*seat, turn_towards(at, state().snakes[*seat].head(),
                                      attempt_->match.round().planned_heading(*seat), layout_));
        }
    } else if (!attempt_->countdown_end) {
        act(end_was_seen ? Action::restart : Action::pause);
    }
    return Stay{};
}

bool PlayScreen::leads_on() const {
    return attempt_->par ? state().phase == Phase::won
                         : is_finished() && levels::daily_day(setup().challenge);
}

Next PlayScreen::onward() {
    const auto number = levels::campaign_number(setup().challenge);
    if (number && *number < levels::campaign_length) {
        return NewRound{choice_of(levels::campaign_level(*number + 1), {})};
    }
    return Open{number ? campaign_menu(context_) : daily_menu(context_)};
}

void PlayScreen::act(Action action) {
    if (const auto direction = ui::direction_of(action)) {
        if (!is_match()) {
            press_for(0, *direction);
        }
    } else if (action == Action::pause) {
        start_or_pause();
    } else if (action == Action::restart && has_ended(state().phase)) {
        begin(fresh_round());
        start();
    } else if (action == Action::rewind && can_rewind()) {
        attempt_->rewind.emplace(attempt_->match.round().recording(), context_.now);
    }
}

bool PlayScreen::can_rewind() const {
    return (state().phase == Phase::over || attempt_->just_rewound) && !attempt_->rewind &&
           !is_match();
}

void PlayScreen::start_or_pause() {
    if (state().phase == Phase::playing || attempt_->countdown_end) {
        attempt_->countdown_end.reset();
        attempt_->match.pause();
    } else if (state().phase == Phase::ready) {
        start();
    } else if (state().phase == Phase::paused) {
        resume();
    }
}

void PlayScreen::press_for(int seat, Direction button) {
    // One person's need for two buttons must not change everybody's keys.
    const bool two_buttons =
        context_.settings.access.two_button_steering && (!is_match() || seating_.lone_person());
    steer(seat, two_buttons ? two_button_turn(button, attempt_->match.round().planned_heading(seat))
                            : button);
}

void PlayScreen::steer(int seat, Direction direction) {
    if (is_match() && state().phase != Phase::playing) {
        return;
    }
    if (autopilot_ && state().phase == Phase::playing) {
        autopilot_->disengage();
        follow_autopilot_bar();
    }
    attempt_->match.set_assists(assists());
    if (attempt_->match.steer(seat, direction, context_.now)) {
        attempt_->keeper.note(attempt_->match);
        context_.host.play(ui::Sound::turn);
    }
}

/// Nobody can take the wheel at many times the usual speed, so that waits for a count of three.
void PlayScreen::follow_autopilot_bar() {
    match::RoundRunner& match = attempt_->match;
    if (match.on_autopilot() != autopilot_->engaged()) {
        match.set_autopilot(autopilot_->engaged());
        if (!match.on_autopilot() && match.pace() > 1 && state().phase == Phase::playing) {
            match.pause();
            count_down();
        }
    }
    match.set_pace(autopilot_->pace());
}

}  // namespace snake::screens
