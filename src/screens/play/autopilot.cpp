#include <algorithm>

#include <fmt/format.h>

#include "career/study.hpp"
#include "screens/play/current_round.hpp"

namespace snake::screens {
namespace {

using ui::PadAction;

/// The bar under a round that the autopilot plays: who steers, how fast, and whether its plan
/// shows.
class AutopilotControls final : public RoundPart {
public:
    using RoundPart::RoundPart;

    std::optional<Next> intercept(const ui::Input& input) override {
        if (!take(input)) {
            return std::nullopt;
        }
        apply();
        return Stay{};
    }

    void on_new_round() override { apply(); }

    void before_steering() override {
        engaged_ = engaged_ && !round.is_in_play();
        apply();
    }

    void add_to(BoardFrame& frame) override {
        frame.controls = &bar_;
        if (career::is_cleared(round.state()) && !round.is_time_trial()) {
            frame.card.title = text["card.filled"];
            frame.card.detail = text.format("card.steps", round.state().steps);
        } else if (engaged_ && shows_plan_ && !has_ended(round.state().phase)) {
            frame.route = round.runner().bots().at(0)->plan();
        }
    }

private:
    static constexpr int fastest_pace = 512;
    static constexpr ui::Key plan_key = ui::Key::o;

    /// Nobody can take over at many times the usual speed, so that waits for a count of three.
    void apply() {
        match::RoundRunner& runner = round.runner();
        if (runner.on_autopilot() != engaged_) {
            runner.set_autopilot(engaged_);
            if (!engaged_ && runner.pace() > 1 && round.is_in_play()) {
                runner.pause();
                round.count_down();
            }
        }
        runner.set_pace(engaged_ ? pace_ : 1);
    }

    void change_pace(int direction) {
        pace_ = std::clamp(direction > 0 ? pace_ * 2 : pace_ / 2, 1, fastest_pace);
    }

    /// Returns whether the input was meant for the bar.
    bool take(const ui::Input& input) {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        const auto* pad = std::get_if<ui::PadPress>(&input);
        const auto* click = std::get_if<ui::Click>(&input);
        // The player's own bindings come first.
        const ui::Key pressed = key != nullptr && !ui::bound_action(context.settings.keys, key->key)
                                    ? key->key
                                    : ui::Key::none;
        const auto is_button = [&](PadAction action) {
            return pad != nullptr && !pad->repeat &&
                   ui::action_at(context.settings.pad.buttons, pad->button) == action;
        };
        if ((pressed == ui::Key::tab && !key->repeat) || is_button(PadAction::go_on)) {
            engaged_ = !engaged_;
        } else if (pressed == ui::Key::minus || pressed == ui::Key::equals) {
            change_pace(pressed == ui::Key::minus ? -1 : 1);
        } else if (pressed == plan_key && !key->repeat) {
            shows_plan_ = !shows_plan_;
        } else if (engaged_ && (is_button(PadAction::rewind) || is_button(PadAction::boost))) {
            shows_plan_ = shows_plan_ != (is_button(PadAction::rewind) && pace_ == 1);
            change_pace(is_button(PadAction::rewind) ? -1 : 1);
        } else if ((click != nullptr && bar_.contains(click->at)) ||
                   std::holds_alternative<ui::PointerMove>(input)) {
            bar_.handle(input);
        } else {
            return false;
        }
        return true;
    }

    ui::Menu build() {
        const auto with_key = [this](std::string_view label, ui::Key key, PadAction button) {
            return fmt::format("{} ({})", text[label],
                               context.pad ? context.button_label(button) : context.key_label(key));
        };
        // A pad is short of buttons: with no speed left to shed, the one that slows shows the plan.
        const bool pad_slows = context.pad && pace_ > 1;
        const float pace_weight = context.pad ? 0.8F : 0.45F;
        ui::MenuRow row{
            ui::button(with_key(engaged_ ? "autopilot.take_over" : "autopilot.hand_back",
                                ui::Key::tab, PadAction::go_on),
                       [this] { engaged_ = !engaged_; })
                .with_weight(2),
            ui::button(
                pad_slows ? fmt::format("− ({})", context.button_label(PadAction::rewind)) : "−",
                [this] { change_pace(-1); })
                .with_weight(pace_weight),
            ui::centred_label(fmt::format("{}×", pace_)).with_weight(0.6F),
            ui::button(
                context.pad ? fmt::format("+ ({})", context.button_label(PadAction::boost)) : "+",
                [this] { change_pace(1); })
                .with_weight(pace_weight),
            ui::toggle(pad_slows ? text["autopilot.plan"]
                                 : with_key("autopilot.plan", plan_key, PadAction::rewind),
                       shows_plan_)
                .with_weight(1.5F),
        };
        for (ui::MenuItem& item : row) {
            item.height = 28;
        }
        return {.rows = {std::move(row)}, .width = 560, .docked = true};
    }

    ControlBar bar_{context, [this] { return build(); }};
    bool engaged_ = true;
    bool shows_plan_ = true;
    int pace_ = 1;
};

}  // namespace

std::unique_ptr<RoundPart> autopilot_controls(Context& context, LocalSource& round) {
    return std::make_unique<AutopilotControls>(context, round);
}

}  // namespace snake::screens
