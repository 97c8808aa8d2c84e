#include <algorithm>

#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/own_files.hpp"

namespace snake::screens {
namespace {

class SoundMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// The music plays for a while after each press, so that its volume can be judged.
    bool wants_music() const override { return context.now < music_end(); }

    std::optional<Time> next_change() const override {
        return wants_music() ? std::optional(music_end()) : std::nullopt;
    }

private:
    Time music_end() const { return context.last_press + std::chrono::seconds(4); }

    ui::Menu build() override {
        return {
            .title = text["sound.title"],
            .rows =
                {
                    {volume("sound.effects", settings.sound.effects).with_icon("icons/sound")},
                    {volume("sound.music", settings.sound.music).with_icon("icons/music")},
                    {tune().with_icon("icons/play")},
                    {ui::toggle(text.format("sound.mute", context.prompt_label(ui::Action::mute)),
                                settings.sound.muted)
                         .with_icon("icons/muted")},
                },
            .width = 440,
            .emblem = ui::emblems::sound};
    }

    ui::MenuItem tune() {
        std::vector<std::string> titles{text["tune.auto"]};
        for (const std::string_view name : formats::tune_names.words) {
            titles.push_back(text[fmt::format("tune.{}", name)]);
        }
        const std::optional<formats::Tune> chosen = settings.sound.tune;
        const auto choose = [this](std::size_t option) {
            settings.sound.tune =
                option > 0 ? std::optional(static_cast<formats::Tune>(option - 1)) : std::nullopt;
        };
        return ui::choice(text["sound.tune"], titles,
                          chosen ? static_cast<std::size_t>(*chosen) + 1 : 0, choose)
            .with_hint(text["sound.tune_hint"]);
    }

    ui::MenuItem volume(std::string_view key, int& percent) {
        return ui::slider(text[key], fmt::format("{}%", percent), ui::stops(0, 100, 5), percent);
    }
};

class AccessibilityMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        formats::Settings::Access& access = settings.access;
        return {.title = text["access.title"],
                .rows =
                    {
                        {option("large_text", "icons/large_text", access.large_text)},
                        {option("reduced_motion", "icons/zen", access.reduced_motion)},
                        {option("two_button_steering", "icons/width", access.two_button_steering)},
                        {option("countdown", "icons/sprint", access.countdown)},
                        {option("boost_toggle", "icons/powerups", access.boost_toggle)},
                        {option("rewind_toggle", "icons/rewind", access.rewind_toggle)},
                        {option("step_by_step", "icons/step_on", access.step_by_step)},
                        {option("crash_grace", "icons/assisted", access.crash_grace)},
                    },
                .width = 440,
                .emblem = ui::emblems::access};
    }

    ui::MenuItem option(const std::string& name, std::string_view icon, bool& value) {
        return ui::toggle(text["access." + name], value)
            .with_icon(icon)
            .with_hint(text["access_hint." + name]);
    }
};

class SettingsMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void uncover() override {
        MenuScreen::uncover();
        codes_ = language_options();
    }

private:
    ui::Menu build() override {
        namespace emblems = ui::emblems;
        ui::Menu menu{.title = text["menu.settings"], .width = 520, .emblem = emblems::settings};
        menu.add_grid(3,
                      {ui::tile(text["skin.title"], emblems::skin, opens(skin_menu)),
                       ui::tile(text["sound.title"], emblems::sound, opens<SoundMenu>()),
                       ui::tile(text["workshop.title"], emblems::workshop, opens(workshop_menu))});
        menu.add_grid(4,
                      {ui::tile(text["access.title"], emblems::access, opens<AccessibilityMenu>()),
                       ui::tile(text["keys.title"], emblems::keyboard, opens(keys_menu)),
                       ui::tile(text["gamepad.title"], emblems::gamepad, opens(gamepad_menu)),
                       ui::tile(
                           text["name_prompt.player"], emblems::player, [this] { ask_for_name(); },
                           player_name(settings.name, text))});
        menu.rows.push_back({language().with_icon("icons/globe")});
        menu.rows.push_back({ui::toggle(text["action.full_screen"], settings.window.full_screen)
                                 .with_icon("icons/full_screen")});
        return menu;
    }

    void ask_for_name() {
        go(Open{text_prompt(context, {text["name_prompt.player"], settings.name,
                                      [this](const std::string& name) { settings.name = name; }})});
    }

    ui::MenuItem language() {
        // `--lang` can put another language on the screen than the settings name.
        const bool follows_system =
            settings.language == formats::system_language && text.code() == context.system_language;
        const auto chosen =
            follows_system ? 0 : std::ranges::find(codes_, text.code()) - codes_.begin();
        // Only the chosen name shows, so the other catalogues need not be read.
        const std::vector names(codes_.size(),
                                text[follows_system ? "language.system" : "language.own_name"]);
        return ui::choice(text["language.title"], names, chosen, [this](std::size_t option) {
            settings.language = codes_[option];
            context.use_language(settings.language);
        });
    }

    std::vector<std::string> language_options() const {
        std::vector<std::string> codes = storage::language_codes(context.player_folder);
        codes.emplace(codes.begin(), formats::system_language);
        if (std::ranges::count(codes, text.code()) == 0) {
            codes.push_back(text.code());  // Its file has gone since it was read.
        }
        return codes;
    }

    std::vector<std::string> codes_ = language_options();
};

}  // namespace

std::unique_ptr<Screen> settings_menu(Context& context) {
    return std::make_unique<SettingsMenu>(context);
}

}  // namespace snake::screens
