#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class SettingsMenu final : public MenuScreen {
public:
    explicit SettingsMenu(Context& shared) : MenuScreen(shared) {
        for (const std::string& code : ui::languages()) {
            codes_.push_back(code);
            own_names_.push_back(ui::Catalogue(code)["language.own_name"]);
        }
    }

private:
    ui::Menu build() override {
        return {text["menu.settings"],
                {
                    {ui::link(
                        text["name_prompt.player"], [this] { ask_for_name(); },
                        player_name(settings.name, text))},
                    {ui::link(text["skin.title"], opens(skin_menu))},
                    {ui::link(text["keys.title"], opens(keys_menu))},
                    {ui::link(text["sound.title"], opens(sound_menu))},
                    {ui::link(text["access.title"], opens(access_menu))},
                    {language()},
                    {ui::toggle(text["action.full_screen"], settings.window.full_screen)},
                }};
    }

    void ask_for_name() {
        go(Open{name_prompt(context, {text["name_prompt.player"], settings.name,
                                      [this](const std::string& name) { settings.name = name; }})});
    }

    ui::MenuItem language() {
        own_names_.front() = text["language.system"];
        // `--lang` can put another language on the screen than the settings name.
        const bool follows_system =
            settings.language == formats::system_language && text.code() == context.system_language;
        const auto chosen =
            follows_system ? 0 : std::ranges::find(codes_, text.code()) - codes_.begin();
        return ui::choice(text["language.title"], own_names_, chosen, [this](std::size_t option) {
            settings.language = codes_[option];
            context.use_language(settings.language);
        });
    }

    std::vector<std::string> codes_{std::string(formats::system_language)};
    std::vector<std::string> own_names_{""};
};

}  // namespace

std::unique_ptr<Screen> settings_menu(Context& context) {
    return std::make_unique<SettingsMenu>(context);
}

}  // namespace snake::screens
