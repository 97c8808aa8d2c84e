#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class MedalsMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        return {.title = text["medals.title"],
                .rows = {{ui::label("")}},
                .emblem = ui::emblems::medals};
    }
};

}  // namespace

std::unique_ptr<Screen> medals_menu(Context& context) {
    return std::make_unique<MedalsMenu>(context);
}

}  // namespace snake::screens
