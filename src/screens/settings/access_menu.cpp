#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class AccessMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        formats::Settings::Access& access = settings.access;
        return {text["access.title"],
                {
                    {option("large_text", access.large_text)},
                    {option("reduced_motion", access.reduced_motion)},
                    {option("two_button_steering", access.two_button_steering)},
                    {option("countdown", access.countdown)},
                    {option("step_by_step", access.step_by_step)},
                    {option("crash_grace", access.crash_grace)},
                }};
    }

    ui::MenuItem option(const std::string& name, bool& value) {
        return ui::toggle(text["access." + name], value).with_hint(text["access_hint." + name]);
    }
};

}  // namespace

std::unique_ptr<Screen> access_menu(Context& context) {
    return std::make_unique<AccessMenu>(context);
}

}  // namespace snake::screens
