#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "screens/board/board_display.hpp"
#include "screens/board/board_sounds.hpp"
#include "screens/board/card_control.hpp"
#include "screens/board/key_lights.hpp"
#include "screens/board/step_source.hpp"

namespace snake::screens {
namespace {

/// With two buttons, left and right turn the snake as it sees them; up and down go straight on.
Direction two_button_turn(Direction button, Direction heading) {
    if (button == Direction::left) {
        return anticlockwise(heading);
    }
    return button == Direction::right ? clockwise(heading) : heading;
}

/// To the side of the head on which the click lies, or straight on if it is in line with it.
Direction turn_towards(gfx::Point click, Cell head, Direction heading,
                       const ui::BoardLayout& layout) {
    const gfx::Vec way = gfx::Vec::of(click.x, click.y) - layout.centre_of(head);
    const float to_the_right = way.dot(ui::vector_of(clockwise(heading)));
    if (std::abs(to_the_right) <= layout.length(0.5F)) {
        return heading;
    }
    return to_the_right > 0 ? clockwise(heading) : anticlockwise(heading);
}

/// A round on the screen, wherever its steps come from. It turns input into commands for its
/// source, and passes the source's frames and events on to be seen and heard.
class BoardScreen final : public Screen {
public:
    BoardScreen(Context& context, std::unique_ptr<StepSource> source)
        : context_(context), source_(std::move(source)) {}

    Next handle(const ui::Input& input) override {
        lights_.release(input);
        if (auto next = source_->has_choices()
                            ? card_.handle(input, source_->frame(), display_.cards())
                            : std::nullopt) {
            return std::move(*next);
        }
        const ui::PadButton go_on =
            ui::button_for(context_.settings.pad.buttons, ui::PadAction::go_on);
        const bool goes_on = ui::is_press_of(input, ui::Key::enter, go_on) ||
                             (ui::is_press_of(input, ui::Key::keypad_enter, go_on) &&
                              !ui::bound_action(context_.settings.keys, ui::Key::keypad_enter));
        if (auto next = goes_on ? source_->go_on() : std::nullopt) {
            return std::move(*next);
        }
        if (auto next = source_->intercept(input)) {
            return std::move(*next);
        }
        if (ui::is_press_of(input, ui::Key::escape, ui::PadButton::start)) {
            return source_->menu({});
        }
        if (const auto* right_click = std::get_if<ui::RightClick>(&input)) {
            return source_->menu(right_click->at);
        }
        if (const auto* left_click = std::get_if<ui::Click>(&input)) {
            return click(left_click->at);
        }
        const auto* removed = std::get_if<ui::PadRemoved>(&input);
        if (std::holds_alternative<ui::FocusLost>(input) ||
            (removed != nullptr && source_->seating.unplug(removed->pad))) {
            interrupt();
        } else if (const auto pressed = source_->seating.press_of(input, context_.settings)) {
            lights_.press(pressed->direction, input, context_.now);
            press(*pressed);
        } else if (const auto action = track_keys(input)) {
            flip_toggles(*action);
            source_->act(*action);
        }
        return Stay{};
    }

    void interrupt() override {
        // Their releases will go elsewhere.
        held_keys_.clear();
        held_buttons_.clear();
        toggled_ = {};
        lights_ = {};
        source_->interrupt();
    }

    Next update() override {
        const formats::Settings::Access& access = context_.settings.access;
        toggled_.boost = toggled_.boost && !has_ended(source_->state().phase);
        toggled_.rewind = toggled_.rewind && !source_->is_in_play();
        source_->update(
            {.boost = access.boost_toggle ? toggled_.boost : is_held(ui::Action::boost),
             .rewind = access.rewind_toggle ? toggled_.rewind : is_held(ui::Action::rewind)});
        play_effects();
        if (source_->has_choices()) {
            card_.update(source_->frame());
        } else {
            card_.reset();
        }
        return Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        BoardFrame frame = source_->frame();
        frame.muted = context_.settings.sound.muted;
        frame.menu_key = context_.menu_label();
        shows_keys_ = frame.keys.has_value();
        if (shows_keys_) {
            frame.keys = lights_.lit(context_.now);
        }
        display_.draw_board(canvas, frame);
        source_->draw_marks(canvas, display_.board());
        display_.draw_overlay(canvas, frame, card_.focus(frame));
    }

    /// Without the numbers, which a menu would half cover.
    void draw_as_backdrop(ui::Canvas& canvas) override {
        display_.draw_board(canvas, source_->frame());
    }

    ui::NoticeRoom notice_room() const override { return display_.notice_room(source_->state()); }
    bool fills_window() const override { return true; }
    std::optional<Scenery> scenery() const override { return display_.scenery(); }
    bool wants_music() const override { return source_->wants_music(); }
    bool keeps_display_awake() const override { return source_->is_in_play() || animating(); }
    bool animating() const override {
        return source_->animating() || display_.animating() ||
               (shows_keys_ && lights_.animating(context_.now));
    }

private:
    /// In play the snake turns to the side that was clicked; otherwise a click does what the card
    /// says.
    Next click(gfx::Point at) {
        if (const gfx::Rect button = display_.menu_button(); button.contains(at)) {
            return source_->menu(gfx::Point{button.x, button.bottom()});
        }
        const BoardFrame frame = source_->frame();
        const State& state = source_->state();
        if (source_->has_choices()) {
            return card_.click(at, frame, display_.cards());
        }
        const bool is_on_prompt = !frame.tag_key.empty() && display_.tag().contains(at);
        if (auto next = is_on_prompt ? source_->go_on() : std::nullopt) {
            return std::move(*next);
        }
        if (source_->is_in_play()) {
            if (const auto seat = source_->seating.lone_person()) {
                const Direction way =
                    turn_towards(at, state.snakes[*seat].head(), source_->planned_heading(*seat),
                                 display_.board());
                lights_.press(way, ui::Click{at}, context_.now);
                steer(*seat, way);
            }
        } else if (!frame.countdown && !has_ended(state.phase)) {
            source_->act(ui::Action::pause);
        }
        return Stay{};
    }

    void press(Seating::Press pressed) {
        const auto [seat, button] = pressed;
        // One person's need for two buttons must not change everybody's keys.
        const bool two_buttons =
            context_.settings.access.two_button_steering && source_->seating.lone_person();
        steer(seat, two_buttons ? two_button_turn(button, source_->planned_heading(seat)) : button);
    }

    void steer(int seat, Direction direction) {
        if (source_->steer(seat, direction)) {
            context_.host.play(ui::Sound::turn);
        }
    }

    /// Notes what is held down, and returns the action that the input starts. A repeat starts none.
    std::optional<ui::Action> track_keys(const ui::Input& input) {
        if (const auto* key = std::get_if<ui::KeyPress>(&input); key != nullptr && !key->repeat) {
            held_keys_.insert(key->key);
            return ui::action_of(context_.settings.keys, *key);
        }
        if (const auto* pad = std::get_if<ui::PadPress>(&input); pad != nullptr && !pad->repeat) {
            held_buttons_.insert(pad->button);
            return ui::action_of(context_.settings.pad.buttons, pad->button,
                                 source_->state().phase);
        }
        if (const auto* key = std::get_if<ui::KeyRelease>(&input)) {
            held_keys_.erase(key->key);
        } else if (const auto* pad = std::get_if<ui::PadRelease>(&input)) {
            held_buttons_.erase(pad->button);
        }
        return std::nullopt;
    }

    /// Any other action stops a rewind too.
    void flip_toggles(ui::Action action) {
        toggled_.boost =
            toggled_.boost != (action == ui::Action::boost) && action != ui::Action::start_over;
        toggled_.rewind = !toggled_.rewind && action == ui::Action::rewind;
    }

    bool is_held(ui::Action action) const {
        const auto is_key = [this, action](ui::Key key) {
            return ui::action_at(context_.settings.keys, key) == action;
        };
        const auto is_button = [this, action](ui::PadButton button) {
            return ui::action_of(context_.settings.pad.buttons, button, Phase::playing) == action;
        };
        return std::ranges::any_of(held_keys_, is_key) ||
               std::ranges::any_of(held_buttons_, is_button);
    }

    void play_effects() {
        for (const StepFeedback& step : source_->take_feedback()) {
            display_.show(step, source_->state());
            sounds_.play(step);
        }
        sounds_.update();
    }

    Context& context_;
    std::unique_ptr<StepSource> source_;
    BoardSounds sounds_{context_, *source_};
    BoardDisplay display_{context_.text, context_.now};
    CardControl card_{context_};
    KeyLights lights_;
    bool shows_keys_ = false;
    std::set<ui::Key> held_keys_;
    std::set<ui::PadButton> held_buttons_;
    HeldActions toggled_;  ///< In place of those, if the settings say so.
};

}  // namespace

std::unique_ptr<Screen> board_screen(Context& context, std::unique_ptr<StepSource> source) {
    return std::make_unique<BoardScreen>(context, std::move(source));
}

}  // namespace snake::screens
