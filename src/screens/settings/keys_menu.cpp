#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/own_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class KeysMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool takes_all_keys() const override { return waiting_.has_value(); }

    void interrupt() override { held_modifier_ = ui::Key::none; }

    Next handle(const ui::Input& input) override {
        if (!waiting_) {
            return MenuScreen::handle(input);
        }
        const auto* press = std::get_if<ui::KeyPress>(&input);
        const auto* release = std::get_if<ui::KeyRelease>(&input);
        if (press != nullptr && press->key != ui::Key::escape) {
            if (!press->repeat && press->key != ui::Key::none) {
                take_press(press->key);
            }
        } else if (release != nullptr) {
            if (release->key != ui::Key::none && release->key == held_modifier_) {
                bind(std::exchange(held_modifier_, ui::Key::none));
            }
        } else if (ui::menu_command(input) || std::holds_alternative<ui::Click>(input) ||
                   std::holds_alternative<ui::FocusLost>(input)) {
            waiting_.reset();
            held_modifier_ = ui::Key::none;
        }
        return Stay{};
    }

private:
    struct Slot {
        ui::Action action;
        std::size_t index;

        bool operator==(const Slot&) const = default;
    };

    /// Alt and Ctrl may be the start of a shortcut, so they are bound only as they come up.
    void take_press(ui::Key key) {
        const bool is_modifier = key == ui::Key::left_alt || key == ui::Key::right_alt ||
                                 key == ui::Key::left_control || key == ui::Key::right_control;
        held_modifier_ = is_modifier ? key : ui::Key::none;
        if (!is_modifier) {
            bind(key);
        }
    }

    void bind(ui::Key key) {
        if (context.round->source().seating.is_guests_key(key) &&
            !ui::bound_action(settings.keys, key)) {
            context.notices.confirm(text.format("keys.a_guests", context.key_label(key)));
            context.host.play(ui::Sound::bump);
        } else if (const auto holder =
                       ui::rebind(settings.keys, waiting_->action, waiting_->index, key)) {
            context.notices.confirm(
                text.format("keys.taken", context.key_label(key), context.action_name(*holder)));
            context.host.play(ui::Sound::bump);
        } else {
            context.notices.resolve(ui::Snag::shared_key);
            context.host.play(ui::Sound::menu_choose);
            waiting_.reset();
        }
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["keys.title"], .width = 520, .emblem = ui::emblems::keyboard};
        for (std::size_t index = 0; index < settings.keys.size(); ++index) {
            const auto action = static_cast<ui::Action>(index);
            menu.rows.push_back({ui::label(context.action_name(action), 1.6F)
                                     .with_icon(action_icon(formats::action_names[action])),
                                 item({action, 0}), item({action, 1})});
            for (ui::MenuItem& cell : menu.rows.back()) {
                cell.height = 28;
            }
        }
        menu.rows.push_back(
            {ui::button(text["keys.reset"], [this] { settings.keys = formats::default_keys; })
                 .with_icon("icons/restart")
                 .with_hint(text["keys.fixed"])});
        return menu;
    }

    ui::MenuItem item(Slot slot) {
        const ui::Key own = settings.keys[static_cast<std::size_t>(slot.action)][slot.index];
        const bool shows_spare = own == ui::Key::none && slot.index == 0;
        const ui::Key key =
            shows_spare ? ui::key_to_name(settings.keys, slot.action, context.keyboard) : own;
        ui::MenuItem button =
            ui::button(waiting_ == slot ? text["keys.press"] : context.key_label(key),
                       [this, slot] { waiting_ = slot; });
        if (waiting_ != slot && key != ui::Key::none) {
            button.kind = ui::MenuItem::Kind::key;
        }
        return std::move(button).with_hint(waiting_ ? text["keys.waiting"] : hint_for(slot.action));
    }

    std::string hint_for(ui::Action action) const {
        const ui::Key spare = ui::spare_key_for(settings.keys, action);
        return spare == ui::Key::none
                   ? text["keys.hint"]
                   : text.format("keys.hint_with_spare", context.key_label(spare));
    }

    std::optional<Slot> waiting_;
    ui::Key held_modifier_ = ui::Key::none;
};

}  // namespace

std::unique_ptr<Screen> keys_menu(Context& context) {
    return std::make_unique<KeysMenu>(context);
}

}  // namespace snake::screens
