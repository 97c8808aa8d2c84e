#include "match/round_runner.hpp"
#include "screens/editor/commands.hpp"
#include "screens/editor/dialogs.hpp"
#include "screens/play/controls.hpp"
#include "screens/play/step_sounds.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/hud/cards.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {
namespace {

class LevelTrial final : public Screen {
public:
    LevelTrial(Context& context, formats::Level level)
        : context_(context), level_(std::move(level)) {}

    bool hides_board() const override { return true; }

    bool animating() const override {
        return match_.moving() || bursts_.active(context_.now) ||
               (has_ended(phase()) && since_end() < ui::daze_time);
    }

    Next handle(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* click = std::get_if<ui::Click>(&input);
        if (asks_for_menu(input) || std::holds_alternative<ui::RightClick>(input) ||
            (click != nullptr && bar_.contains(click->at))) {
            return Back{};
        }
        if (const auto action = controls_.take(input, phase())) {
            act(*action);
        } else if (key != nullptr && editor_shortcut(*key) == EditorCommand::trial) {
            return Back{};
        } else if (click != nullptr && phase() == Phase::playing) {
            steer(turn_towards(click->at, head(), heading(), layout_));
        } else if (click != nullptr && (!has_ended(phase()) || since_end() > late_click)) {
            act(ui::Action::pause);
        } else if (std::holds_alternative<ui::FocusLost>(input) ||
                   std::holds_alternative<ui::PadRemoved>(input)) {
            controls_.let_go();
            match_.pause();
        }
        return Stay{};
    }

    Next update() override {
        const auto& access = context_.settings.access;
        match_.set_assists({access.step_by_step, access.crash_grace});
        match_.set_boost(controls_.holds(ui::Action::boost));
        match_.update(context_.now);
        return Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        const ui::Catalogue& text = context_.text;
        const gfx::Rect area = ui::below_top_bar(canvas);
        bar_ = ui::top_bar_rect(canvas);
        layout_ = ui::lay_out_board(canvas, match_.state().grid.size(), area);
        ui::draw_top_bar(canvas, text,
                         {.state = match_.state(),
                          .boosting = match_.boosting(),
                          .muted = context_.settings.sound.muted,
                          .heading = text.format("editor_trial.back", context_.menu_label()),
                          .heading_is_button = true});
        ui::draw_board(canvas,
                       {match_.previous(),
                        match_.state(),
                        match_.progress(),
                        since_end(),
                        {match_.round().next_turn(0)}},
                       layout_);
        bursts_.draw(canvas, layout_, context_.now);
        if (phase() != Phase::playing) {
            ui::draw_card(canvas, card(), area, layout_.rect_of(head()).grown(2 * layout_.cell));
        }
    }

private:
    Phase phase() const { return match_.state().phase; }
    Cell head() const { return match_.state().snakes.front().head(); }
    Direction heading() const { return match_.round().planned_heading(0); }
    Duration since_end() const {
        return has_ended(phase()) ? context_.now - ended_at_ : Duration{};
    }

    ui::Card card() const {
        const ui::Catalogue& text = context_.text;
        const std::string key = context_.prompt_label(ui::Action::pause);
        if (has_ended(phase())) {
            return {text[phase() == Phase::won ? "card.cleared" : "card.over"],
                    text.format("editor_trial.steps", match_.state().steps),
                    {text["card.restart"], context_.prompt_label(ui::Action::restart)}};
        }
        if (phase() == Phase::paused) {
            return {text["card.paused"], "", {text["card.resume"], key}};
        }
        return {text["editor_trial.title"], "", {text["card.start"], key}};
    }

    match::RoundRunner fresh_match() {
        Setup setup = level_.setup;
        if (!level_.fixed_seed) {
            setup.seed = context_.fresh_seed();
        }
        return {Round(setup), [this](const match::RoundRunner& match, const Events& events) {
                    if (took_something(events)) {
                        bursts_.add(match.previous(), match.state(), context_.now);
                    }
                    play_sounds(context_.host, match.state(), events);
                    ended_at_ = context_.now;
                }};
    }

    void act(ui::Action action) {
        if (const auto direction = ui::direction_of(action)) {
            steer(context_.settings.access.two_button_steering
                      ? two_button_turn(*direction, heading())
                      : *direction);
        } else if (action == ui::Action::pause && phase() == Phase::playing) {
            match_.pause();
        } else if (action == ui::Action::pause || action == ui::Action::restart) {
            if (has_ended(phase())) {
                match_ = fresh_match();
            }
            match_.play(context_.now);
        }
    }

    void steer(Direction direction) {
        if (match_.steer(0, direction, context_.now)) {
            context_.host.play(ui::Sound::turn);
        }
    }

    Context& context_;
    formats::Level level_;
    Controls controls_{context_.settings.keys};
    ui::Bursts bursts_;
    Time ended_at_;
    match::RoundRunner match_ = fresh_match();
    ui::BoardLayout layout_;
    gfx::Rect bar_;
};

}  // namespace

std::unique_ptr<Screen> level_trial(Context& context, formats::Level level) {
    return std::make_unique<LevelTrial>(context, std::move(level));
}

}  // namespace snake::screens
