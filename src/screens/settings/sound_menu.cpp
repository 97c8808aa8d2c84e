#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class SoundMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// The music plays for a while after each press, so that its volume can be judged.
    bool wants_music() const override { return true; }

private:
    ui::Menu build() override {
        return {text["sound.title"],
                {
                    {volume("sound.effects", settings.sound.effects)},
                    {volume("sound.music", settings.sound.music)},
                    {ui::toggle(text.format("sound.mute", context.prompt_label(ui::Action::mute)),
                                settings.sound.muted)},
                }};
    }

    ui::MenuItem volume(std::string_view key, int& percent) {
        return ui::slider(text[key], fmt::format("{}%", percent), ui::stops(0, 100, 5), percent);
    }
};

}  // namespace

std::unique_ptr<Screen> sound_menu(Context& context) {
    return std::make_unique<SoundMenu>(context);
}

}  // namespace snake::screens
