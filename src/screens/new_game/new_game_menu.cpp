#include <array>
#include <optional>
#include <utility>

#include "screens/board_picker.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/new_game/round_preview.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

/// A menu of rules, beside a round that is played by them.
class PreviewedMenu : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next update() override {
        preview_.update(previewed_rules(), context.now, !settings.access.reduced_motion);
        return Stay{};
    }

    bool animating() const override { return preview_.animating() || MenuScreen::animating(); }

protected:
    virtual Rules previewed_rules() const = 0;

    ui::Menu::Aside preview(std::size_t first_row, std::size_t rows, float share) const {
        return {first_row, rows, share,
                [this](ui::Canvas& canvas, gfx::Rect area) { preview_.draw(canvas, area); }};
    }

private:
    RoundPreview preview_;
};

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
            {number("custom.food", "apple", ui::stops(1, 20, 1, {30, 50, 100}), rules_.food)});
        menu.rows.push_back(
            {ui::toggle(text["custom.mixed_fruit"], rules_.mixed_fruit).with_icon("grapes")});
        menu.aside = preview(0, menu.rows.size(), 0.3F);
        const auto start = [this] {
            settings.preset = formats::custom_preset;
            play({{settings.rules()}});
        };
        menu.rows.push_back({ui::button(text["common.start"], start)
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

class NewGameMenu final : public PreviewedMenu {
public:
    explicit NewGameMenu(Context& shared) : PreviewedMenu(shared) {
        for (const Preset& preset : presets) {
            pictures_.emplace_back(Setup{preset.rules});
        }
    }

private:
    struct Size {
        BoardSize board;
        std::string_view icon;
    };

    static constexpr std::array sizes{Size{{10, 9}, "icons/size_small"},
                                      Size{{17, 15}, "icons/size_medium"},
                                      Size{{24, 21}, "icons/size_large"}};
    static constexpr std::array food_counts{1, 3, 5, 10};
    static constexpr auto speed_icons = std::to_array<std::string_view>(
        {"icons/speed_1", "icons/speed_2", "icons/speed_3", "icons/speed_4", "icons/speed_5"});
    static_assert(speed_icons.size() == speed_level_ms.size());

    Rules previewed_rules() const override { return shown().rules(); }

    ui::Menu build() override {
        const Rules rules = shown().rules();
        const auto start = after_keeping([this] { play({{settings.rules()}}); });
        ui::Menu menu{
            .title = text["menu.new_game"],
            .rows = {preset_row(),
                     captioned("new_game.size", size_options(rules)),
                     captioned("new_game.food", food_options(rules)),
                     captioned("custom.speed", speed_options_of(rules)),
                     captioned("custom.edges", edge_options(rules)),
                     {modes_link(text, settings.modes, after_keeping(opens(modes_menu)))
                          .with_hint(text["modes.hint"]),
                      way("custom", "icons/sliders", after_keeping(opens<CustomRoundMenu>())),
                      way("autopilot", "icons/eye", after_keeping([this] { watch(); })),
                      ui::button(text["new_game.play"], start)
                          .with_icon("icons/play")
                          .with_hint(describe(Setup{rules}, text))
                          .with_height(46)
                          .as_primary()
                          .focused_first()}},
            .width = 680,
            .emblem = ui::emblems::new_game,
            .aside = preview(1, 4, 0.37F),
            .confirm = start};
        if (settings.modes.any()) {
            ui::MenuRow& row = menu.rows.back();
            row.front().weight = 1.15F;
            row.insert(row.begin() + 1, back_to_plain());
        }
        return menu;
    }

    /// Modes stay on from round to round, so the way out of them stands beside their name.
    ui::MenuItem back_to_plain() {
        const auto clear = [this] {
            settings.modes = {};
            control.focus({control.position().row, build().rows.back().size() - 1});
        };
        return ui::icon_button("icons/close", clear)
            .with_hint(text["modes.clear_hint"])
            .with_weight(0.3F);
    }

    ui::MenuRow preset_row() {
        ui::MenuRow row;
        for (const Preset& preset : presets) {
            const Rules& own = preset.rules;
            const bool on = shown().preset == preset.name;
            row.push_back({.kind = ui::MenuItem::Kind::tile,
                           .label = text[fmt::format("preset.{}", preset.name)],
                           .value = fmt::format("{}×{}", own.board.width, own.board.height),
                           .hint = text[fmt::format("preset_hint.{}", preset.name)],
                           .on = on,
                           .activate =
                               [this, &preset] {
                                   settings.preset = preset.name;
                                   draft_.reset();
                               },
                           .picture = pictures_[row.size()].drawer(),
                           .height = 100,
                           .has_first_focus = on,
                           .role = ui::MenuItem::Role::option});
        }
        return row;
    }

    ui::MenuRow size_options(const Rules& rules) {
        ui::MenuRow row;
        for (const Size& size : sizes) {
            const BoardSize board = size.board;
            row.push_back(option(fmt::format("{}×{}", board.width, board.height), size.icon,
                                 rules.board == board,
                                 [board](Rules& next) { next.board = board; }));
            row.back().has_first_focus = row.back().on;
        }
        return row;
    }

    ui::MenuRow food_options(const Rules& rules) {
        ui::MenuRow row;
        for (const int count : food_counts) {
            row.push_back(option(std::to_string(count), "apple", rules.food == count,
                                 [count](Rules& next) { next.food = count; }));
        }
        return row;
    }

    ui::MenuRow speed_options_of(const Rules& rules) {
        ui::MenuRow row;
        for (std::size_t level = 0; level < speed_level_ms.size(); ++level) {
            const int step_ms = speed_level_ms[level];
            row.push_back(option("", speed_icons[level],
                                 !rules.rising_speed && rules.step_ms == step_ms,
                                 [step_ms](Rules& next) {
                                     next.step_ms = step_ms;
                                     next.rising_speed = false;
                                 })
                              .with_hint(text.format("describe.speed", level + 1)));
        }
        row.push_back(option("", "icons/rising", rules.rising_speed, [](Rules& next) {
                          next.rising_speed = true;
                      }).with_hint(text["new_game.rising_hint"]));
        return row;
    }

    ui::MenuRow edge_options(const Rules& rules) {
        const auto edges = [&](Edges which, std::string_view key, std::string_view icon) {
            return option(text[key], icon, rules.edges == which,
                          [which](Rules& next) { next.edges = which; });
        };
        return {edges(Edges::wrap, "edges.wrap", "icons/wrap"),
                edges(Edges::walls, "edges.walls", "icons/bricks")};
    }

    /// The caption has the same width in every row, however many options there are.
    ui::MenuRow captioned(std::string_view key, ui::MenuRow options) const {
        const float weight = 0.27F * static_cast<float>(options.size());
        options.insert(options.begin(), ui::label(text[key], weight));
        return options;
    }

    ui::MenuItem option(std::string label, std::string_view icon, bool on,
                        std::function<void(Rules&)> change) {
        const auto choose = [this, change = std::move(change)] {
            Rules next = shown().rules();
            change(next);
            draft_ = with_rules(settings, next);
        };
        return ui::option(std::move(label), on, choose)
            .with_icon(icon)
            .with_hint(text.format("new_game.options_hint", context.pad ? "A" : "Enter"))
            .with_height(44);
    }

    /// Rules that are a preset's in all that can be chosen are that preset, and share its scores.
    static formats::Settings with_rules(formats::Settings draft, const Rules& rules) {
        const auto chosen_part = [](const Rules& all) {
            return Rules{.board = all.board,
                         .edges = all.edges,
                         .step_ms = all.step_ms,
                         .rising_speed = all.rising_speed,
                         .food = all.food,
                         .mixed_fruit = all.mixed_fruit};
        };
        for (const Preset& preset : presets) {
            if (chosen_part(preset.rules) == chosen_part(rules)) {
                draft.preset = preset.name;
                return draft;
            }
        }
        draft.preset = formats::custom_preset;
        draft.custom = chosen_part(rules);
        return draft;
    }

    const formats::Settings& shown() const { return draft_ ? *draft_ : settings; }

    ui::MenuItem::Act after_keeping(ui::MenuItem::Act act) {
        return [this, act = std::move(act)] {
            if (const auto draft = std::exchange(draft_, std::nullopt)) {
                settings.preset = draft->preset;
                settings.custom = draft->custom;
            }
            act();
        };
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
    /// What the rows have changed. It is held back, since it replaces the stored custom round.
    std::optional<formats::Settings> draft_;
};

}  // namespace

std::unique_ptr<Screen> new_game_menu(Context& context) {
    return std::make_unique<NewGameMenu>(context);
}

}  // namespace snake::screens
