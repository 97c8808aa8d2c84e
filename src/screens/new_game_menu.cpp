#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/thumbnail.hpp"

namespace snake::screens {
namespace {

constexpr std::size_t tiles_in_row = 3;

class NewGameMenu final : public MenuScreen {
public:
    explicit NewGameMenu(Context& shared) : MenuScreen(shared) {
        const auto last_choice = static_cast<std::size_t>(
            std::ranges::find(presets, settings.preset, &Preset::name) - presets.begin());
        control.focus({last_choice / tiles_in_row, last_choice % tiles_in_row});
    }

private:
    ui::Menu build() override {
        ui::Menu menu{.title = text["menu.new_game"], .width = 500};
        for (const Preset& preset : presets) {
            if (menu.rows.empty() || menu.rows.back().size() == tiles_in_row) {
                menu.rows.emplace_back();
            }
            menu.rows.back().push_back(tile(preset));
        }
        menu.rows.push_back({ui::link(text["custom.title"], opens(custom_round_menu))
                                 .with_hint(text["custom.hint"])});
        return menu;
    }

    ui::MenuItem tile(const Preset& preset) {
        const Rules& rules = preset.rules;
        return {
            .kind = ui::MenuItem::Kind::tile,
            .label = text[fmt::format("preset.{}", preset.name)],
            .value = text.format("new_game.details", rules.board.width, rules.board.height,
                                 speed_level(rules.step_ms).value()),
            .hint = text[fmt::format("preset_hint.{}", preset.name)],
            .on = preset.name == settings.preset,
            .activate =
                [this, &preset] {
                    settings.preset = preset.name;
                    go(NewRound{});
                },
            .picture =
                [&rules](ui::Canvas& canvas, gfx::Rect area) {
                    ui::draw_thumbnail(canvas, ui::miniature(rules), area);
                },
            .height = 118,
        };
    }
};

}  // namespace

std::unique_ptr<Screen> new_game_menu(Context& context) {
    return std::make_unique<NewGameMenu>(context);
}

}  // namespace snake::screens
