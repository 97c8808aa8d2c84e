#include "formats/names.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/mode_icons.hpp"

namespace snake::screens {
namespace {

class ModesMenu final : public MenuScreen {
public:
    ModesMenu(Context& shared, bool plays) : MenuScreen(shared), plays_(plays) {}

private:
    ui::Menu build() override {
        ui::Menu menu{.title = text["modes.title"], .width = plays_ ? 540.F : 460.F};
        for (const Mode mode : all_modes) {
            menu.add_to_grid(plays_ ? 4 : 2, toggle(mode));
            if (plays_) {
                menu.rows.back().push_back(shortcut(mode));
            }
        }
        menu.rows.push_back({ui::button(text["modes.clear"], [this] { modes_ = {}; }),
                             ui::button(text[plays_ ? "modes.play" : "common.ok"], [this] {
                                 plays_ ? play({{settings.rules()}}) : go(Back{});
                             }).with_hint(text["modes.hint"])});
        return menu;
    }

    ui::MenuItem toggle(Mode mode) {
        return {.kind = ui::MenuItem::Kind::toggle,
                .label = mode_name(mode, text),
                .hint = mode_hint(mode, text),
                .on = modes_.has(mode),
                .activate = [this, mode] { modes_.set(mode, !modes_.has(mode)); },
                .icon = ui::mode_icons[mode]};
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
