#include "screens/menu_screen.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class MainMenu final : public MenuScreen {
public:
    MainMenu(Context& shared, std::optional<gfx::Point> corner)
        : MenuScreen(shared), corner_(corner) {}

private:
    ui::Menu build() override {
        return {text["menu.title"],
                {
                    {ui::button(text[has_ended(context.round->state().phase) ? "action.restart"
                                                                             : "menu.resume"],
                                [this] { resume(); })},
                    {ui::button(text["menu.new_game"], opens(new_game_menu))},
                    {ui::button(text["scores.title"], opens(scores_menu))},
                    {ui::button(text["saves.title"], opens(saves_menu))},
                    {ui::button(text["menu.settings"], opens(settings_menu))},
                    {ui::button(text["menu.help"], opens(help_page))},
                    {ui::button(text["menu.about"], opens(about_page))},
                    {ui::button(text["menu.quit"], [this] { go(Quit{}); })},
                },
                250,
                corner_};
    }

    void resume() {
        context.round->resume();
        go(Back{});
    }

    std::optional<gfx::Point> corner_;
};

}  // namespace

std::unique_ptr<Screen> main_menu(Context& context, std::optional<gfx::Point> corner) {
    return std::make_unique<MainMenu>(context, corner);
}

}  // namespace snake::screens
