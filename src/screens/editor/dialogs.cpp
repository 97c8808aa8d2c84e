#include "screens/editor/dialogs.hpp"

#include "formats/text.hpp"
#include "screens/board/step_source.hpp"
#include "screens/editor/toolbar.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/play/local_source.hpp"
#include "screens/screens.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

class ConfirmationDialog final : public MenuScreen {
public:
    ConfirmationDialog(Context& shared, Confirmation confirmation)
        : MenuScreen(shared), asked_(std::move(confirmation)) {}

    Next handle(const ui::Input& input) override {
        Next next = MenuScreen::handle(input);
        if (std::holds_alternative<Back>(next)) {
            outcome_();
        }
        return next;
    }

private:
    ui::Menu build() override {
        ui::Menu menu{asked_.title, {{ui::note(asked_.detail)}}, 420};
        for (const Confirmation::Button& button : asked_.buttons) {
            menu.rows.push_back({ui::button(button.label, [this, &button] {
                outcome_ = button.act;
                go(Back{});
            })});
        }
        return menu;
    }

    Confirmation asked_;
    std::function<void()> outcome_ = asked_.on_escape;
};

class LevelPropertiesMenu final : public MenuScreen {
public:
    LevelPropertiesMenu(Context& shared, editor::UndoHistory& history,
                        std::function<void()> save_as)
        : MenuScreen(shared), history_(history), save_as_(std::move(save_as)) {}

    /// Always from the level as it was, so that a board that shrinks and grows again loses nothing.
    Next update() override {
        if (rules_ != history_.level().rules() || name_ != history_.level().name()) {
            editor::EditableLevel next = original_;
            next.set_rules(rules_);
            next.rename(name_);
            history_.change(std::move(next));
        }
        return Stay{};
    }

    Next handle(const ui::Input& input) override {
        Next next = MenuScreen::handle(input);
        update();
        return next;
    }

private:
    ui::Menu build() override {
        const auto sides = ui::stops(min_board_side, 100, 1, ui::stops(104, max_board_side, 4));
        const auto side = [&](std::string_view key, int& value) {
            return ui::slider(text[key], std::to_string(value), sides, value)
                .with_hint(text["editor_level.size_hint"]);
        };
        return {
            text["editor_level.title"],
            {
                {ui::link(
                    text["editor_level.name"], [this] { ask_name(); }, formats::one_line(name_))},
                {side("custom.width", rules_.board.width)},
                {side("custom.height", rules_.board.height)},
                {edges_choice(text, rules_.edges)},
                {ui::slider(text["editor_level.target"],
                            rules_.target > 0 ? std::to_string(rules_.target) : "–",
                            ui::stops(0, 50, 1, ui::stops(60, 200, 10)), rules_.target)
                     .with_hint(text["editor_level.target_hint"])},
                {speed()},
                {ui::button(text["editor_save.save_as"],
                            [this] {
                                save_as_();
                                go(Back{});
                            })
                     .with_hint(text["editor_save.save_as_hint"])},
            },
            440};
    }

    /// The levels, rising speed, and the exact step that the level came with, if it is no level's.
    ui::MenuItem speed() {
        constexpr std::size_t rising = speed_level_ms.size();
        const int own_step = original_.rules().step_ms;
        std::vector options = speed_options(text);
        if (!speed_level(own_step)) {
            options.push_back(text.format("unit.ms", own_step));
        }
        const auto level = speed_level(rules_.step_ms);
        const std::size_t steady = level ? *level - 1 : rising + 1;
        return ui::choice(text["custom.speed"], options, rules_.rising_speed ? rising : steady,
                          [this, own_step](std::size_t option) {
                              rules_.rising_speed = option == rising;
                              rules_.step_ms = option < rising ? speed_level_ms[option] : own_step;
                          });
    }

    void ask_name() {
        go(Open{level_name_prompt(context, text["editor_level.name"], name_,
                                  [this](std::string name) { name_ = std::move(name); })});
    }

    editor::UndoHistory& history_;
    std::function<void()> save_as_;
    editor::EditableLevel original_ = history_.level();
    Rules rules_ = original_.rules();
    std::string name_ = original_.name();
};

/// A local round with no parts, so nothing of it is stored or logged.
class LevelTrial final : public LocalSource {
public:
    using LocalSource::LocalSource;

    /// The key that began the trial ends it, unless the player has bound it.
    std::optional<Next> intercept(const ui::Input& input) override {
        const auto* key = std::get_if<ui::KeyPress>(&input);
        if (key != nullptr && !ui::action_of(context.settings.keys, *key) &&
            editor_shortcut(*key) == EditorCommand::trial) {
            return Back{};
        }
        return std::nullopt;
    }

    BoardFrame frame() override {
        const ui::Catalogue& text = context.text;
        BoardFrame shown = LocalSource::frame();
        shown.assisted = false;
        shown.heading = text.format("editor_trial.back", context.menu_label());
        shown.heading_is_button = true;
        if (state().phase == Phase::ready) {
            shown.card.title = text["editor_trial.title"];
        } else if (has_ended(state().phase)) {
            const std::string_view ending = was_finished(state()) ? "card.finished" : "card.over";
            shown.card = {text[state().phase == Phase::won ? "card.cleared" : ending],
                          text.format("editor_trial.steps", state().steps)};
        }
        return shown;
    }
};

}  // namespace

std::unique_ptr<Screen> confirmation_dialog(Context& context, Confirmation confirmation) {
    return std::make_unique<ConfirmationDialog>(context, std::move(confirmation));
}

std::unique_ptr<Screen> level_properties_menu(Context& context, editor::UndoHistory& history,
                                              std::function<void()> save_as) {
    return std::make_unique<LevelPropertiesMenu>(context, history, std::move(save_as));
}

std::unique_ptr<Screen> level_name_prompt(Context& context, std::string title, std::string name,
                                          std::function<void(std::string)> accept) {
    auto unless_empty = [accept = std::move(accept)](const std::string& typed) {
        if (const std::string_view trimmed = formats::trimmed(typed); !trimmed.empty()) {
            accept(std::string(trimmed));
        }
    };
    return text_prompt(context, {std::move(title), std::move(name), std::move(unless_empty),
                                 formats::max_level_name});
}

std::unique_ptr<Screen> level_trial(Context& context, formats::Level level) {
    return board_screen(context,
                        std::make_unique<LevelTrial>(context, choice_of(std::move(level), {})));
}

}  // namespace snake::screens
