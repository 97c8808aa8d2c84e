#include <fmt/format.h>

#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

using ui::PadAction;

class GamepadMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next handle(const ui::Input& input) override {
        if (!waiting_) {
            return MenuScreen::handle(input);
        }
        const auto* press = std::get_if<ui::PadPress>(&input);
        if (press != nullptr && can_be_bound(press->button)) {
            bind(*waiting_, press->button);
        } else if (ui::menu_command(input) == ui::MenuCommand::back ||
                   std::holds_alternative<ui::Click>(input) ||
                   std::holds_alternative<ui::FocusLost>(input)) {
            waiting_.reset();
        }
        return Stay{};
    }

private:
    void bind(PadAction action, ui::PadButton button) {
        if (const auto holder = ui::rebind(settings.pad.buttons, action, button)) {
            context.notices.confirm(
                text.format("gamepad.taken", context.button_label(*holder), name_of(*holder)));
            context.host.play(ui::Sound::bump);
        } else {
            context.host.play(ui::Sound::menu_choose);
            waiting_.reset();
        }
    }

    /// All but one have a key's action of the same name.
    const std::string& name_of(PadAction action) const {
        const auto twin = formats::action_names.parse(formats::pad_action_names[action]);
        return twin ? context.action_name(*twin) : text["action.go_on"];
    }

    ui::Menu build() override {
        using Pad = formats::Settings::Pad;
        ui::Menu menu{.title = text["gamepad.title"], .width = 480, .emblem = ui::emblems::gamepad};
        const std::string_view status =
            context.host.has_pad() ? "gamepad.connected" : "gamepad.none";
        menu.rows.push_back({ui::centred_label(text[status]).with_height(26)});
        for (const PadAction action :
             {PadAction::pause, PadAction::go_on, PadAction::boost, PadAction::rewind,
              PadAction::up, PadAction::right, PadAction::down, PadAction::left}) {
            menu.rows.push_back({ui::label(name_of(action), 1.6F)
                                     .with_icon(action_icon(formats::pad_action_names[action]))
                                     .with_height(28),
                                 item(action).with_height(28)});
        }
        menu.rows.push_back(
            {ui::slider(text["gamepad.dead_zone"], fmt::format("{}%", settings.pad.dead_zone),
                        ui::stops(Pad::least_dead_zone, Pad::most_dead_zone, 5),
                        settings.pad.dead_zone)
                 .with_icon("icons/stick")
                 .with_hint(text["gamepad.dead_zone_hint"])});
        menu.rows.push_back({rumble().with_icon("icons/gamepad")});
        menu.rows.push_back({ui::button(text["gamepad.reset"], [this] { settings.pad = {}; })
                                 .with_icon("icons/restart")
                                 .with_hint(text["gamepad.fixed"])});
        return menu;
    }

    ui::MenuItem rumble() {
        ui::MenuItem toggle = ui::toggle(text["gamepad.rumble"], settings.pad.rumble);
        toggle.activate = [this, flip = toggle.activate] {
            flip();
            if (context.pad && settings.rumbles()) {
                context.host.rumble(*context.pad, ui::Rumble::knock);
            }
        };
        return std::move(toggle).with_hint(text["gamepad.rumble_hint"]);
    }

    ui::MenuItem item(PadAction action) {
        const std::string_view hint = needs_button(action) ? "gamepad.hint" : "gamepad.steer_hint";
        return ui::button(waiting_ == action ? text["gamepad.press"] : context.button_label(action),
                          [this, action] { waiting_ = action; })
            .with_hint(text[waiting_ ? "gamepad.waiting" : hint]);
    }

    std::optional<PadAction> waiting_;
};

}  // namespace

std::unique_ptr<Screen> gamepad_menu(Context& context) {
    return std::make_unique<GamepadMenu>(context);
}

}  // namespace snake::screens
