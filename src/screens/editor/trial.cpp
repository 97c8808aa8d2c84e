#include "screens/board/board_screen.hpp"
#include "screens/editor/dialogs.hpp"
#include "screens/editor/toolbar.hpp"
#include "screens/play/local_source.hpp"

namespace snake::screens {
namespace {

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

    /// A level is tried again and again, so the key that starts it also restarts it.
    void act(ui::Action action) override {
        const bool again = action == ui::Action::pause && has_ended(state().phase);
        LocalSource::act(again ? ui::Action::restart : action);
    }

    BoardFrame frame() override {
        const ui::Catalogue& text = context.text;
        BoardFrame shown = LocalSource::frame();
        shown.assisted = false;
        shown.heading = text.format("editor_trial.back", context.menu_label());
        shown.heading_is_button = true;
        if (state().phase == Phase::ready) {
            shown.card = {text["editor_trial.title"], "", shown.card.prompt};
        } else if (has_ended(state().phase)) {
            shown.card = {text[state().phase == Phase::won ? "card.cleared" : "card.over"],
                          text.format("editor_trial.steps", state().steps), shown.card.prompt};
        }
        return shown;
    }
};

}  // namespace

std::unique_ptr<Screen> level_trial(Context& context, formats::Level level) {
    return std::make_unique<BoardScreen>(
        context, std::make_unique<LevelTrial>(context, choice_of(std::move(level), {})));
}

}  // namespace snake::screens
