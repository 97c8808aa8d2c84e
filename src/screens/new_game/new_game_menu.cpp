#include <utility>

#include "screens/board_picker.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/new_game/rules_menu.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

class CustomRoundMenu final : public PreviewedMenu {
public:
    explicit CustomRoundMenu(Context& shared)
        : PreviewedMenu(shared), exact_(!speed_level(rules_.step_ms)) {}

    Next handle(const ui::Input& input) override {
        const Rules before = rules_;
        Next next = PreviewedMenu::handle(input);
        if (rules_ != before) {
            settings.preset = formats::custom_preset;
        }
        return next;
    }

private:
    // The speed's options are the levels, and then these two.
    static constexpr std::size_t rising = speed_level_ms.size();
    static constexpr std::size_t exact = rising + 1;

    Rules previewed_rules() const override { return settings.custom_rules(); }

    ui::Menu build() override {
        const auto sides =
            ui::stops(min_board_side, 50, 1, {60, 70, 80, 100, 128, 160, 200, max_board_side});
        ui::Menu menu{.title = text["custom.title"],
                      .rows =
                          {
                              {number("custom.width", "icons/width", sides, rules_.board.width)},
                              {number("custom.height", "icons/height", sides, rules_.board.height)},
                              {edges_choice(text, rules_.edges)},
                              {speed().with_icon("icons/speed_4")},
                          },
                      .width = 660,
                      .emblem = ui::emblems::new_game};
        if (speed_option() == exact) {
            menu.rows.push_back(
                {ui::slider(text["custom.step"], text.format("unit.ms", rules_.step_ms),
                            ui::stops(min_step_ms, 200, 5, ui::stops(250, max_step_ms, 50)),
                            rules_.step_ms)
                     .with_icon("icons/clock")});
        }
        menu.rows.push_back(
            {number("new_game.food", "apple", ui::stops(1, 20, 1, {30, 50, 100}), rules_.food)});
        menu.rows.push_back(
            {ui::toggle(text["custom.mixed_fruit"], rules_.mixed_fruit).with_icon("grapes")});
        menu.aside = preview(0, menu.rows.size(), 0.3F);
        const auto start = [this] {
            settings.preset = formats::custom_preset;
            play({{settings.rules()}});
        };
        menu.rows.push_back({ui::button(text["common.play"], start)
                                 .with_icon("icons/play")
                                 .with_height(42)
                                 .as_primary()});
        return menu;
    }

    ui::MenuItem number(std::string_view key, std::string_view icon, const std::vector<int>& stops,
                        int& value) {
        return ui::slider(text[key], std::to_string(value), stops, value).with_icon(icon);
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

class NewGameMenu final : public RulesMenu {
public:
    explicit NewGameMenu(Context& shared) : RulesMenu(shared, 44) {
        for (const Preset& preset : presets) {
            pictures_.emplace_back(Setup{preset.rules});
        }
    }

private:
    ui::Menu build() override {
        ui::Menu menu{.title = text["menu.new_game"],
                      .rows = {preset_row()},
                      .width = 680,
                      .emblem = ui::emblems::new_game,
                      .aside = preview(1, 4, 0.37F)};
        add_rule_rows(menu);
        add_last_row(menu,
                     {way("custom", "icons/sliders", after_keeping(opens<CustomRoundMenu>())),
                      way("autopilot", "icons/eye", after_keeping([this] { watch(); }))},
                     describe(Setup{shown_rules()}, text), [this] { play({{settings.rules()}}); });
        return menu;
    }

    ui::MenuRow preset_row() {
        ui::MenuRow row;
        for (const Preset& preset : presets) {
            const Rules& own = preset.rules;
            const bool on = shown_preset() == preset.name;
            row.push_back({.kind = ui::MenuItem::Kind::tile,
                           .label = text[fmt::format("preset.{}", preset.name)],
                           .value = fmt::format("{}×{}", own.board.width, own.board.height),
                           .hint = text[fmt::format("preset_hint.{}", preset.name)],
                           .on = on,
                           .activate = [this, &preset] { choose_preset(preset.name); },
                           .picture = pictures_[row.size()].drawer(),
                           .height = 100,
                           .has_first_focus = on,
                           .role = ui::MenuItem::Role::option});
        }
        return row;
    }

    ui::MenuItem way(const std::string& section, std::string_view icon,
                     ui::MenuItem::Act act) const {
        return ui::button(text[section + ".title"], std::move(act))
            .with_icon(icon)
            .with_hint(text[section + ".hint"]);
    }

    void watch() {
        RoundChoice choice{{settings.rules()}};
        formats::seat_players(choice.setup, {formats::BotKind::autopilot});
        play(std::move(choice));
    }

    std::vector<BoardPicture> pictures_;  ///< Of the presets.
};

}  // namespace

std::unique_ptr<Screen> new_game_menu(Context& context) {
    return std::make_unique<NewGameMenu>(context);
}

}  // namespace snake::screens
