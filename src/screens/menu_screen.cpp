#include "screens/menu_screen.hpp"

namespace snake::screens {

Next MenuScreen::handle(const ui::Input& input) {
    using Result = ui::MenuControl::Result;
    const Result result = control.handle(build(), input);
    if (result != Result::nothing) {
        context.host.play(result == Result::chosen ? ui::Sound::menu_choose : ui::Sound::menu_move);
    }
    return result == Result::back ? Back{} : std::exchange(next_, Stay{});
}

void MenuScreen::draw(ui::Canvas& canvas) {
    control.draw(build(), canvas);
}

}  // namespace snake::screens
