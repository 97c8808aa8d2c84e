#include "formats/names.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"
#include "ui/board/thumbnail.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

class CustomRoundMenu final : public MenuScreen {
public:
    explicit CustomRoundMenu(Context& shared)
        : MenuScreen(shared), exact_(!speed_level(rules_.step_ms)) {}

private:
    // The speed's options are the levels, and then these two.
    static constexpr std::size_t rising = speed_level_ms.size();
    static constexpr std::size_t exact = rising + 1;

    ui::Menu build() override {
        const auto sides =
            ui::stops(min_board_side, 50, 1, {60, 70, 80, 100, 128, 160, 200, max_board_side});
        ui::Menu menu{text["custom.title"],
                      {
                          {number("custom.width", sides, rules_.board.width)},
                          {number("custom.height", sides, rules_.board.height)},
                          {edges_choice(text, rules_.edges)},
                          {speed()},
                      },
                      420};
        if (speed_option() == exact) {
            menu.rows.push_back({ui::slider(
                text["custom.step"], text.format("unit.ms", rules_.step_ms),
                ui::stops(min_step_ms, 200, 5, ui::stops(250, max_step_ms, 50)), rules_.step_ms)});
        }
        menu.rows.push_back(
            {number("custom.food", ui::stops(1, 20, 1, {30, 50, 100}), rules_.food)});
        menu.rows.push_back({ui::toggle(text["custom.mixed_fruit"], rules_.mixed_fruit)});
        menu.rows.push_back({ui::button(text["common.start"], [this] {
            settings.preset = formats::custom_preset;
            play({{settings.rules()}});
        })});
        return menu;
    }

    ui::MenuItem number(std::string_view key, const std::vector<int>& stops, int& value) {
        return ui::slider(text[key], std::to_string(value), stops, value);
    }

    std::size_t speed_option() const {
        if (rules_.rising_speed) {
            return rising;
        }
        return exact_ ? exact : speed_level(rules_.step_ms).value() - 1;
    }

    ui::MenuItem speed() {
        std::vector options = speed_options(text);
        options.push_back(text["speed.exact"]);
        return ui::choice(text["custom.speed"], options, speed_option(),
                          [this](std::size_t option) {
                              rules_.rising_speed = option == rising;
                              exact_ = option == exact;
                              if (option < rising) {
                                  rules_.step_ms = speed_level_ms[option];
                              }
                          });
    }

    Rules& rules_ = settings.custom;
    bool exact_;  ///< An exact step can happen to equal a level's.
};

class ModesMenu final : public MenuScreen {
public:
    explicit ModesMenu(Context& shared, bool plays = true) : MenuScreen(shared), plays_(plays) {}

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

class NewGameMenu final : public MenuScreen {
public:
    explicit NewGameMenu(Context& shared) : MenuScreen(shared) {
        const auto last_choice = static_cast<std::size_t>(
            std::ranges::find(presets, settings.preset, &Preset::name) - presets.begin());
        control.focus({last_choice / tiles_in_row, last_choice % tiles_in_row});
    }

private:
    static constexpr std::size_t tiles_in_row = 3;

    ui::Menu build() override {
        ui::Menu menu{.title = text["menu.new_game"], .width = 540};
        for (const Preset& preset : presets) {
            menu.add_to_grid(tiles_in_row, tile(preset));
        }
        menu.rows.push_back({way("custom", opens<CustomRoundMenu>()),
                             modes_link(text, settings.modes, opens<ModesMenu>())
                                 .with_hint(text["modes.hint"])
                                 .with_height(30)});
        menu.rows.push_back({way("campaign", opens(campaign_menu)), way("daily", opens(daily_menu)),
                             way("levels", opens(levels_menu))});
        menu.rows.push_back({way("versus", opens(versus_menu)),
                             way("autopilot", [this] { watch(); }), way("host", opens(host_menu)),
                             way("join", opens(join_menu))});
        return menu;
    }

    ui::MenuItem way(std::string_view section, ui::MenuItem::Act act) {
        return ui::button(text[fmt::format("{}.title", section)], std::move(act))
            .with_hint(text[fmt::format("{}.hint", section)])
            .with_height(30);
    }

    void watch() {
        RoundChoice choice{{settings.rules()}};
        formats::seat_players(choice.setup, {formats::BotKind::autopilot});
        play(std::move(choice));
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
                    play({{settings.rules()}});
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

std::unique_ptr<Screen> modes_for_a_match(Context& context) {
    return std::make_unique<ModesMenu>(context, false);
}

}  // namespace snake::screens
