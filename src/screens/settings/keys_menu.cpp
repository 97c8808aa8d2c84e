#include "screens/menu_screen.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class KeysMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool takes_all_keys() const override { return waiting_.has_value(); }

    Next handle(const ui::Input& input) override {
        if (!waiting_) {
            return MenuScreen::handle(input);
        }
        const auto* press = std::get_if<ui::KeyPress>(&input);
        if (press != nullptr && press->key != ui::Key::escape) {
            if (!press->repeat && press->key != ui::Key::none) {
                bind(press->key);
            }
        } else if (ui::menu_command(input) || std::holds_alternative<ui::Click>(input) ||
                   std::holds_alternative<ui::FocusLost>(input)) {
            waiting_.reset();
        }
        return Stay{};
    }

private:
    struct Slot {
        ui::Action action;
        std::size_t index;

        bool operator==(const Slot&) const = default;
    };

    void bind(ui::Key key) {
        if (context.round->seating.is_guests_key(key) && !ui::bound_action(settings.keys, key)) {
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
        ui::Menu menu{.title = text["keys.title"], .width = 480};
        for (std::size_t index = 0; index < settings.keys.size(); ++index) {
            const auto action = static_cast<ui::Action>(index);
            menu.rows.push_back({ui::label(context.action_name(action), 1.25F), item({action, 0}),
                                 item({action, 1})});
            for (ui::MenuItem& cell : menu.rows.back()) {
                cell.height = 26;
            }
        }
        menu.rows.push_back({ui::button(text["keys.reset"], [this] {
                                 settings.keys = formats::default_keys;
                             }).with_hint(text["keys.fixed"])});
        return menu;
    }

    ui::MenuItem item(Slot slot) {
        const ui::Key key = settings.keys[static_cast<std::size_t>(slot.action)][slot.index];
        const bool shows_spare = key == ui::Key::none && slot.index == 0;
        const std::string bound = context.key_label(
            shows_spare ? ui::key_to_name(settings.keys, slot.action, context.keyboard) : key);
        return ui::button(waiting_ == slot ? text["keys.press"] : bound,
                          [this, slot] { waiting_ = slot; })
            .with_hint(waiting_ ? text["keys.waiting"] : hint_for(slot.action));
    }

    std::string hint_for(ui::Action action) const {
        const ui::Key spare = ui::spare_key_for(settings.keys, action);
        return spare == ui::Key::none
                   ? text["keys.hint"]
                   : text.format("keys.hint_with_spare", context.key_label(spare));
    }

    std::optional<Slot> waiting_;
};

}  // namespace

std::unique_ptr<Screen> keys_menu(Context& context) {
    return std::make_unique<KeysMenu>(context);
}

}  // namespace snake::screens
