#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class TrialMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        return {
            .title = text["trial.title"], .rows = {{ui::label("")}}, .emblem = ui::emblems::trial};
    }
};

}  // namespace

std::unique_ptr<Screen> trial_menu(Context& context) {
    return std::make_unique<TrialMenu>(context);
}

}  // namespace snake::screens
