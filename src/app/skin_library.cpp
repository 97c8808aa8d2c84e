#include "app/skin_library.hpp"

#include <algorithm>
#include <utility>

#include "formats/text.hpp"

namespace snake::app {

SkinLibrary::SkinLibrary(const std::filesystem::path& skins_folder,
                         platform::SkinPictures& pictures, OnChange on_change)
    : finder_(skins_folder), pictures_(&pictures), on_change_(std::move(on_change)) {}

std::vector<screens::Skins::Choice> SkinLibrary::choices() {
    std::vector<Choice> choices;
    for (const auto& [id, name] : finder_.labels()) {
        choices.push_back({id, name});
    }
    if (std::ranges::find(choices, current_.id, &Choice::id) == choices.end()) {
        choices.push_back(current_);
    }
    return choices;
}

void SkinLibrary::use(const std::string& id) {
    auto [label, skin] = finder_.open(id);
    current_ = {label.id, label.name};
    theme_ = std::move(skin.theme);
    pictures_->use(std::move(skin.pictures));
    on_change_(skin.sounds);
}

std::string SkinLibrary::folder() const {
    return formats::to_utf8(finder_.folder());
}

}  // namespace snake::app
