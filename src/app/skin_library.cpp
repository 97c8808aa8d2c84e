#include "app/skin_library.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "formats/text.hpp"
#include "platform/art/easel.hpp"

namespace snake::app {

SkinLibrary::SkinLibrary(const std::filesystem::path& skins_folder,
                         platform::SkinPictures& pictures, platform::Fonts& fonts,
                         OnChange on_change)
    : finder_(skins_folder),
      pictures_(&pictures),
      fonts_(&fonts),
      on_change_(std::move(on_change)) {
    use(load(std::string(formats::default_skin), [](double /*share*/) {}));
}

std::vector<screens::Skins::Choice> SkinLibrary::choices() {
    std::vector<Choice> choices;
    for (const auto& [id, name] : finder_.labels()) {
        choices.push_back({id, name});
    }
    if (std::ranges::find(choices, current().id, &Choice::id) == choices.end()) {
        choices.push_back({current().id, current().name});
    }
    return choices;
}

screens::Skins::Loaded SkinLibrary::load(const std::string& id, const screens::Progress& progress) {
    const auto found = std::make_shared<const skins::SkinFinder::Found>(finder_.open(id, progress));
    return {found->label.id, found->label.name,
            [this, found] {
                theme_ = found->skin.theme;
                pictures_->use(found->skin.pictures, theme_.letters);
                fonts_->use(theme_.letters);
                on_change_(found->skin.sounds);
            },
            found->skin.warnings,
            [found] { return platform::make_easel(found->skin.theme, found->skin.pictures); }};
}

std::string SkinLibrary::folder() const {
    return formats::to_utf8(finder_.folder());
}

}  // namespace snake::app
