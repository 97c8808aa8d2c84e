#include "ui/theme.hpp"

#include "ui/sceneries.hpp"

namespace snake::ui {

PictureNames meadow_extras() {
    PictureNames names{"blink",  "dazed",       "happy",      "mouth",       "pupils",
                       "tongue", "worried",     "plain_body", "title",       "wall",
                       "edge",   "edge_corner", "verge",      "verge_corner"};
    for (const PictureVariants& layer : {back_scenery, middle_scenery, front_scenery}) {
        names.insert(layer.begin(), layer.end());
    }
    names.insert(speck_pictures.begin(), speck_pictures.end());
    return names;
}

std::string_view Theme::picture(std::string_view name) const {
    return scenery ? scenery_picture(*scenery, name).value_or(name) : name;
}

std::vector<std::string_view> Theme::among(std::span<const std::string_view> pictures) const {
    std::vector<std::string_view> found;
    for (const std::string_view name : pictures) {
        if (has(name)) {
            found.push_back(picture(name));
        }
    }
    return found;
}

}  // namespace snake::ui
