#include "screens/new_game/rules_menu.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "career/squares.hpp"
#include "screens/menu_parts.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

constexpr auto size_icons =
    std::to_array<std::string_view>({"icons/size_small", "icons/size_medium", "icons/size_large"});
static_assert(size_icons.size() == career::board_sizes.size());

constexpr std::array food_counts{1, 3, 5, 10};
constexpr auto speed_icons = std::to_array<std::string_view>(
    {"icons/speed_1", "icons/speed_2", "icons/speed_3", "icons/speed_4", "icons/speed_5"});
static_assert(speed_icons.size() == speed_level_ms.size());

/// Rules that are a preset's in all that can be chosen are that preset, and share its scores.
formats::Settings with_rules(formats::Settings draft, const Rules& rules) {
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

}  // namespace

Rules RulesMenu::shown_rules() const {
    Rules rules = (draft_ ? *draft_ : settings).rules();
    rules.modes = settings.modes;
    return rules;
}

void RulesMenu::choose_preset(std::string_view name) {
    settings.preset = name;
    draft_.reset();
}

ui::MenuItem::Act RulesMenu::after_keeping(ui::MenuItem::Act act) {
    return [this, act = std::move(act)] {
        if (const auto draft = std::exchange(draft_, std::nullopt)) {
            settings.preset = draft->preset;
            settings.custom = draft->custom;
        }
        act();
    };
}

void RulesMenu::add_rule_rows(ui::Menu& menu, std::optional<BoardSize> further_size) {
    const Rules rules = shown_rules();
    menu.rows.insert(menu.rows.end(),
                     {captioned("new_game.size", size_options(rules, further_size)),
                      captioned("new_game.food", food_options(rules)),
                      captioned("custom.speed", speed_options_of(rules)),
                      captioned("custom.edges", edge_options(rules))});
}

void RulesMenu::add_last_row(ui::Menu& menu, ui::MenuRow others, const std::string& hint,
                             ui::MenuItem::Act start) {
    menu.confirm = after_keeping(std::move(start));
    ui::MenuRow& row = menu.rows.emplace_back(std::move(others));
    row.insert(row.begin(), modes_link(text, settings.modes, after_keeping(opens(modes_menu)))
                                .with_hint(text["modes.hint"]));
    if (settings.modes.any()) {
        row.front().weight = 1.15F;
        row.insert(row.begin() + 1, back_to_plain());
    }
    row.push_back(ui::button(text["common.play"], menu.confirm)
                      .with_icon("icons/play")
                      .with_hint(hint)
                      .with_height(46)
                      .as_primary()
                      .focused_first());
}

/// Modes stay on from round to round, so the way out of them stands beside their name.
ui::MenuItem RulesMenu::back_to_plain() {
    const auto clear = [this] {
        settings.modes = {};
        control.focus({control.position().row, build().rows.back().size() - 1});
    };
    return ui::icon_button("icons/close", clear)
        .with_hint(text["modes.clear_hint"])
        .with_weight(0.3F);
}

ui::MenuRow RulesMenu::size_options(const Rules& rules, std::optional<BoardSize> further) {
    ui::MenuRow row;
    const auto add = [&](BoardSize board, std::string_view icon) {
        row.push_back(option(fmt::format("{}×{}", board.width, board.height), icon,
                             rules.board == board, [board](Rules& next) { next.board = board; }));
        row.back().has_first_focus = row.back().on;
    };
    for (const BoardSize board : career::board_sizes) {
        add(board, size_icons.at(row.size()));
    }
    if (further && std::ranges::count(career::board_sizes, *further) == 0) {
        add(*further, {});
    }
    return row;
}

ui::MenuRow RulesMenu::food_options(const Rules& rules) {
    ui::MenuRow row;
    for (const int count : food_counts) {
        row.push_back(option(std::to_string(count), "apple", rules.food == count,
                             [count](Rules& next) { next.food = count; }));
    }
    return row;
}

ui::MenuRow RulesMenu::speed_options_of(const Rules& rules) {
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

ui::MenuRow RulesMenu::edge_options(const Rules& rules) {
    const auto edges = [&](Edges which, std::string_view key, std::string_view icon) {
        return option(text[key], icon, rules.edges == which,
                      [which](Rules& next) { next.edges = which; });
    };
    return {edges(Edges::wrap, "edges.wrap", "icons/wrap"),
            edges(Edges::walls, "edges.walls", "icons/bricks")};
}

ui::MenuRow RulesMenu::captioned(std::string_view key, ui::MenuRow options) const {
    const float weight = 0.27F * static_cast<float>(options.size());
    options.insert(options.begin(), ui::label(text[key], weight));
    return options;
}

ui::MenuItem RulesMenu::row_option(std::string label, bool on, ui::MenuItem::Act choose) const {
    return ui::option(std::move(label), on, std::move(choose))
        .with_hint(text.format("new_game.options_hint", context.pad ? "A" : "Enter"))
        .with_height(row_height_);
}

ui::MenuItem RulesMenu::option(std::string label, std::string_view icon, bool on,
                               std::function<void(Rules&)> change) {
    const auto choose = [this, change = std::move(change)] {
        Rules next = shown_rules();
        change(next);
        draft_ = with_rules(settings, next);
    };
    return row_option(std::move(label), on, choose).with_icon(icon);
}

}  // namespace snake::screens
