#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class WardrobeMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        return {.title = text["wardrobe.title"],
                .rows = {{ui::label("")}},
                .emblem = ui::emblems::wardrobe};
    }
};

}  // namespace

std::unique_ptr<Screen> wardrobe_menu(Context& context) {
    return std::make_unique<WardrobeMenu>(context);
}

}  // namespace snake::screens
