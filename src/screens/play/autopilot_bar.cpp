#include "screens/play/autopilot_bar.hpp"

#include "screens/play/controls.hpp"

namespace snake::screens {
namespace {

constexpr int fastest_pace = 512;
constexpr ui::Key plan_key = ui::Key::o;

}  // namespace

void AutopilotBar::change_pace(int direction) {
    pace_ = std::clamp(direction > 0 ? pace_ * 2 : pace_ / 2, 1, fastest_pace);
}

bool AutopilotBar::take(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPress>(&input);
    const auto* pad = std::get_if<ui::PadPress>(&input);
    const auto* click = std::get_if<ui::Click>(&input);
    // The player's own bindings come first.
    const ui::Key pressed =
        key != nullptr && !ui::action_of(settings.keys, *key) ? key->key : ui::Key::none;
    if ((pressed == ui::Key::tab && !key->repeat) || (pad != nullptr && asks_to_go_on(input))) {
        engaged_ = !engaged_;
    } else if (pressed == ui::Key::minus || pressed == ui::Key::equals) {
        change_pace(pressed == ui::Key::minus ? -1 : 1);
    } else if (pressed == plan_key && !key->repeat) {
        shows_plan_ = !shows_plan_;
    } else if (pad != nullptr && engaged_ && pad->button >= ui::PadButton::left_shoulder) {
        shows_plan_ = shows_plan_ != (pad->button == ui::PadButton::left_shoulder && pace_ == 1);
        change_pace(pad->button == ui::PadButton::left_shoulder ? -1 : 1);
    } else if ((click != nullptr && bounds_.contains(click->at)) ||
               std::holds_alternative<ui::PointerMove>(input)) {
        handle(input);
    } else {
        return false;
    }
    return true;
}

gfx::Rect AutopilotBar::place(const ui::Canvas& canvas) {
    return bounds_ = ui::lay_out(build(), canvas).panel;
}

ui::Menu AutopilotBar::build() {
    const auto with_key = [this](std::string_view label, ui::Key key, std::string_view button) {
        return fmt::format("{} ({})", text[label],
                           context.pad ? std::string(button) : context.key_label(key));
    };
    // A pad is short of buttons: with no speed left to shed, LB shows and hides the plan.
    const bool pad_slows = context.pad && pace_ > 1;
    const float pace_weight = context.pad ? 0.8F : 0.45F;
    ui::MenuRow row{
        ui::button(
            with_key(engaged_ ? "autopilot.take_over" : "autopilot.hand_back", ui::Key::tab, "B"),
            [this] { engaged_ = !engaged_; })
            .with_weight(2),
        ui::button(pad_slows ? "− (LB)" : "−", [this] { change_pace(-1); })
            .with_weight(pace_weight),
        ui::centred_label(fmt::format("{}×", pace_)).with_weight(0.6F),
        ui::button(context.pad ? "+ (RB)" : "+", [this] { change_pace(1); })
            .with_weight(pace_weight),
        ui::toggle(pad_slows ? text["autopilot.plan"] : with_key("autopilot.plan", plan_key, "LB"),
                   shows_plan_)
            .with_weight(1.5F),
    };
    for (ui::MenuItem& item : row) {
        item.height = 28;
    }
    return {.rows = {std::move(row)}, .width = 560, .docked = true};
}

}  // namespace snake::screens
