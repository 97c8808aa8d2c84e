#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "screens/board/board_sounds.hpp"
#include "screens/board/result_control.hpp"
#include "screens/board/step_source.hpp"
#include "snake/queries.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/board/ending_view.hpp"
#include "ui/board/route_view.hpp"
#include "ui/board/scenery.hpp"
#include "ui/easing.hpp"
#include "ui/hud/signs.hpp"

namespace snake::screens {
namespace {

constexpr std::chrono::milliseconds best_flash_time{700};

bool is_press_of(const ui::Input& input, ui::Key key, ui::PadButton button) {
    const auto* press = std::get_if<ui::KeyPress>(&input);
    const auto* pad = std::get_if<ui::PadPress>(&input);
    return (press != nullptr && !press->repeat && press->key == key) ||
           (pad != nullptr && !pad->repeat && pad->button == button);
}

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
/// source, draws the source's frames, and makes sounds and effects of its events.
class BoardScreen final : public Screen {
public:
    BoardScreen(Context& context, std::unique_ptr<StepSource> source)
        : context_(context), source_(std::move(source)) {}

    Next handle(const ui::Input& input) override {
        if (auto next = source_->has_result() ? result_.handle(input, source_->frame(), cards_)
                                              : std::nullopt) {
            return std::move(*next);
        }
        const ui::PadButton go_on =
            ui::button_for(context_.settings.pad.buttons, ui::PadAction::go_on);
        const bool goes_on = is_press_of(input, ui::Key::enter, go_on) ||
                             (is_press_of(input, ui::Key::keypad_enter, go_on) &&
                              !ui::bound_action(context_.settings.keys, ui::Key::keypad_enter));
        if (auto next = goes_on ? source_->go_on() : std::nullopt) {
            return std::move(*next);
        }
        if (auto next = source_->intercept(input)) {
            return std::move(*next);
        }
        if (is_press_of(input, ui::Key::escape, ui::PadButton::start)) {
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
        if (source_->has_result()) {
            result_.sound_stars(source_->frame());
        } else {
            result_.reset();
        }
        return Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        const BoardFrame frame = source_->frame();
        draw_board(canvas, frame);
        menu_button_ = ui::draw_hud(canvas, context_.text, hud_of(frame), hud_layout_);
        cards_ = frame.shows_cards ? draw_cards(canvas, context_.text, frame, hud_layout_,
                                                menu_button_, result_.focus(frame))
                                   : DrawnCards{};
        tag_ = {};
        if (!frame.tag.empty()) {
            tag_ = ui::draw_tag(
                canvas, {frame.tag, frame.tag_key}, layout_.rect.centre().x, hud_layout_.clear,
                frame.tag_avoids ? layout_.rect_of(*frame.tag_avoids) : gfx::Rect{});
        }
    }

    /// Without the numbers, which a menu would half cover.
    void draw_as_backdrop(ui::Canvas& canvas) override { draw_board(canvas, source_->frame()); }

    ui::NoticeRoom notice_room() const override {
        constexpr std::size_t most_foods = 16;
        ui::NoticeRoom room{hud_layout_.clear, layout_.rect.centre().x, cards_.panels};
        room.keep_off.insert(room.keep_off.end(), {tag_, menu_button_});
        const State& state = source_->state();
        for (const Snake& snake : state.snakes) {
            room.keep_off.push_back(layout_.rect_of(snake.head()).grown(layout_.cell));
        }
        for (std::size_t index = 0;
             !sight_radius(state) && index < std::min(state.food.size(), most_foods); ++index) {
            room.keep_off.push_back(layout_.rect_of(state.food[index].cell));
        }
        return room;
    }

    bool fills_window() const override { return true; }
    bool wants_music() const override { return source_->is_in_play(); }
    bool keeps_display_awake() const override { return source_->is_in_play() || animating(); }
    bool animating() const override {
        return source_->animating() || bursts_.active(context_.now) ||
               arrivals_.active(context_.now) || best_flash() > 0;
    }

private:
    /// In play the snake turns to the side that was clicked; otherwise a click does what the card
    /// says.
    Next click(gfx::Point at) {
        if (menu_button_.contains(at)) {
            return source_->menu(gfx::Point{menu_button_.x, menu_button_.bottom()});
        }
        const BoardFrame frame = source_->frame();
        const State& state = source_->state();
        if (source_->has_result()) {
            return result_.click(at, frame, cards_);
        }
        if (!frame.tag_key.empty() && tag_.contains(at)) {
            return source_->go_on().value_or(Stay{});
        }
        if (source_->is_in_play()) {
            if (const auto seat = source_->seating.lone_person()) {
                steer(*seat, turn_towards(at, state.snakes[*seat].head(),
                                          source_->planned_heading(*seat), layout_));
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
            if (step.begins_round) {
                bursts_ = {};
                arrivals_ = {};
            }
            note_best(step);
            bursts_.add(step.events, source_->state(), context_.now, step.remark);
            sounds_.play(step);
        }
        sounds_.update();
    }

    /// Only the players here are shaken by their crashes and cheered for their wins.
    void draw_lively_board(ui::Canvas& canvas, const BoardFrame& frame) {
        const std::optional<State> open = with_ring_lifted(frame.moment);
        ui::Moment moment =
            open ? ui::Moment{*open, *open, 1, frame.moment.since_end} : frame.moment;
        moment.bites = bursts_.bites(context_.now);
        moment.arrivals = arrivals_.watch(moment, context_.now);
        const auto for_each_own_seat = [&frame](auto visit) {
            for (std::size_t seat = 0; seat < frame.moment.state.snakes.size(); ++seat) {
                if (!frame.is_match() || frame.plates[seat].local) {
                    visit(seat);
                }
            }
        };
        ui::BoardLayout layout = layout_;
        for_each_own_seat(
            [&](std::size_t seat) { layout = ui::shaken(canvas, layout, moment, seat); });
        ui::draw_board(canvas, moment, layout, frame.ghost);
        ui::draw_fringe(canvas, moment.state.rules.edges, layout);
        for_each_own_seat(
            [&](std::size_t seat) { ui::draw_confetti(canvas, moment, seat, layout); });
    }

    void note_best(const StepFeedback& step) {
        if (step.passes_best) {
            flash_ends_ = context_.now + best_flash_time;
            context_.host.play(ui::Sound::best);
        } else if (step.begins_round) {
            flash_ends_ = {};
        }
    }

    float best_flash() const { return ui::ramp(flash_ends_ - context_.now, {}, best_flash_time); }

    ui::Hud hud_of(const BoardFrame& frame) const {
        return {.state = frame.moment.state,
                .plates = frame.plates,
                .shows_numbers = !frame.is_first_screen,
                .score_to_beat = frame.score_to_beat,
                .best_flash = best_flash(),
                .par = frame.par,
                .ghost = frame.ghost_lead,
                .boosting = frame.boosting,
                .assisted = frame.assisted,
                .muted = context_.settings.sound.muted,
                .heading = frame.heading,
                .heading_is_button = frame.heading_is_button,
                .menu_key = context_.menu_label()};
    }

    void draw_board(ui::Canvas& canvas, const BoardFrame& frame) {
        hud_layout_ = ui::lay_out_hud(canvas, frame.moment.state, frame.board_area(canvas));
        layout_ = hud_layout_.board;
        ui::draw_scenery(canvas);
        draw_lively_board(canvas, frame);
        ui::draw_top_bar(canvas, context_.text, bar);
        if (frame.is_match()) {
            ui::draw_nameplates(canvas, frame.moment, layout_, frame.plates, hud_layout_.clear);
        } else if (!frame.route.empty()) {
            ui::draw_plan(canvas, frame.moment, layout_, frame.route);
        }
        bursts_.draw(canvas, layout_, context_.now);
        if (frame.controls != nullptr) {
            frame.controls->draw(canvas);
        }
    }

    Context& context_;
    std::unique_ptr<StepSource> source_;
    BoardSounds sounds_{context_, *source_};
    ui::Bursts bursts_;
    ui::Arrivals arrivals_;
    ResultControl result_{context_};
    Time flash_ends_;
    std::set<ui::Key> held_keys_;
    std::set<ui::PadButton> held_buttons_;
    HeldActions toggled_;  ///< In place of those, if the settings say so.
    // As last drawn, which is what the player points at.
    ui::BoardLayout layout_;
    ui::HudLayout hud_layout_;
    gfx::Rect menu_button_;
    gfx::Rect tag_;
    DrawnCards cards_;
};

}  // namespace

std::unique_ptr<Screen> board_screen(Context& context, std::unique_ptr<StepSource> source) {
    return std::make_unique<BoardScreen>(context, std::move(source));
}

}  // namespace snake::screens
