#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"
#include "ui/board/thumbnail.hpp"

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
        ui::Menu menu{.title = text["menu.new_game"], .width = 540};
        for (const Preset& preset : presets) {
            menu.add_to_grid(tiles_in_row, tile(preset));
        }
        menu.rows.push_back(
            {way("custom", custom_round_menu), modes_link(text, settings.modes, opens(modes_menu))
                                                   .with_hint(text["modes.hint"])
                                                   .with_height(30)});
        menu.rows.push_back(
            {way("campaign", campaign_menu), way("daily", daily_menu), way("levels", levels_menu)});
        menu.rows.push_back({way("versus", versus_menu),
                             ui::button(text["autopilot.title"], [this] { watch(); })
                                 .with_hint(text["autopilot.hint"])
                                 .with_height(30),
                             way("host", host_menu), way("join", join_menu)});
        return menu;
    }

    ui::MenuItem way(std::string_view section, std::unique_ptr<Screen> (*make)(Context&)) {
        return ui::button(text[fmt::format("{}.title", section)], opens(make))
            .with_hint(text[fmt::format("{}.hint", section)])
            .with_height(30);
    }

    void watch() {
        go(NewRound{{{.rules = settings.rules(),
                      .players = {std::string(formats::bot_names[formats::BotKind::autopilot])}}}});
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
                    go(NewRound{{{settings.rules()}}});
                },
            .picture =
                [&rules](ui::Canvas& canvas, gfx::Rect area) {
                    ui::draw_thumbnail(canvas, ui::miniature(rules), area);
                },
            .height = 102,
        };
    }
};

}  // namespace

std::unique_ptr<Screen> new_game_menu(Context& context) {
    return std::make_unique<NewGameMenu>(context);
}

}  // namespace snake::screens
