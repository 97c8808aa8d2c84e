#include "screens/editor/dialogs.hpp"

#include "formats/text.hpp"
#include "screens/board/step_source.hpp"
#include "screens/editor/toolbar.hpp"
#include "screens/menu_screen.hpp"
#include "screens/play/local_source.hpp"
#include "screens/puzzles/puzzle_source.hpp"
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

/// The key that began a trial ends it, unless the player has bound it.
bool ends_trial(const ui::Input& input, const Context& context) {
    const auto* key = std::get_if<ui::KeyPress>(&input);
    return key != nullptr && !ui::action_of(context.settings.keys, *key) &&
           editor_shortcut(*key) == EditorCommand::trial;
}

BoardFrame with_way_back(BoardFrame frame, const Context& context) {
    frame.assisted = false;
    frame.heading = context.text.format("editor_trial.back", context.menu_label());
    frame.heading_is_button = true;
    return frame;
}

class PuzzleTrial final : public PuzzleSource {
public:
    using PuzzleSource::PuzzleSource;

    std::optional<Next> intercept(const ui::Input& input) override {
        return ends_trial(input, context_) ? Back{} : PuzzleSource::intercept(input);
    }

    BoardFrame frame() override { return with_way_back(PuzzleSource::frame(), context_); }
};

/// A local round with no parts, so nothing of it is stored or logged.
class LevelTrial final : public LocalSource {
public:
    using LocalSource::LocalSource;

    std::optional<Next> intercept(const ui::Input& input) override {
        return ends_trial(input, context) ? std::optional<Next>(Back{}) : std::nullopt;
    }

    BoardFrame frame() override {
        const ui::Catalogue& text = context.text;
        BoardFrame shown = with_way_back(LocalSource::frame(), context);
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
    RoundChoice choice = choice_of(std::move(level), {});
    if (choice.setup.rules.puzzle) {
        return board_screen(context, std::make_unique<PuzzleTrial>(context, std::move(choice)));
    }
    return board_screen(context, std::make_unique<LevelTrial>(context, std::move(choice)));
}

}  // namespace snake::screens
