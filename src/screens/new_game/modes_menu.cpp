#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class ModesMenu final : public MenuScreen {
public:
    ModesMenu(Context& shared, bool plays) : MenuScreen(shared), plays_(plays) {}

private:
    ui::Menu build() override {
        ui::Menu menu{.title = text["modes.title"],
                      .width = plays_ ? 560.F : 480.F,
                      .emblem = ui::emblems::modes};
        for (std::size_t index = 0; index < all_modes.size(); ++index) {
            if (index % 2 == 0) {
                menu.rows.emplace_back();
            }
            menu.rows.back().push_back(toggle(all_modes[index]));
            if (plays_) {
                menu.rows.back().push_back(shortcut(all_modes[index]));
            }
        }
        const auto finish = [this] { plays_ ? play({{settings.rules()}}) : go(Back{}); };
        menu.rows.push_back(
            {ui::button(text["modes.clear"], [this] { modes_ = {}; }).with_icon("icons/close"),
             ui::button(text[plays_ ? "modes.play" : "common.ok"], finish)
                 .with_icon(plays_ ? "icons/play" : "icons/tick")
                 .with_hint(text["modes.hint"])
                 .with_height(40)
                 .as_primary()});
        return menu;
    }

    ui::MenuItem toggle(Mode mode) {
        return {.kind = ui::MenuItem::Kind::toggle,
                .label = mode_name(mode, text),
                .hint = mode_hint(mode, text),
                .on = modes_.has(mode),
                .activate = [this, mode] { modes_.set(mode, !modes_.has(mode)); },
                .mode = mode,
                .height = 42};
    }

    ui::MenuItem shortcut(Mode mode) {
        const auto play_with_it = [this, mode] {
            modes_.set(mode);
            play({{settings.rules()}});
        };
        return ui::icon_button("icons/play", play_with_it)
            .with_hint(text.format("modes.play_now", mode_name(mode, text)))
            .with_weight(0.2F);
    }

    bool plays_;
    Modes& modes_ = plays_ ? settings.modes : context.match_options.modes;
};

}  // namespace

std::unique_ptr<Screen> modes_menu(Context& context) {
    return std::make_unique<ModesMenu>(context, true);
}

std::unique_ptr<Screen> modes_for_a_match(Context& context) {
    return std::make_unique<ModesMenu>(context, false);
}

}  // namespace snake::screens
