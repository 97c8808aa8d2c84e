#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class AchievementsMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        return {.title = text["achievements.title"],
                .rows = {{ui::label("")}},
                .emblem = ui::emblems::achievements};
    }
};

}  // namespace

std::unique_ptr<Screen> achievements_menu(Context& context) {
    return std::make_unique<AchievementsMenu>(context);
}

}  // namespace snake::screens
