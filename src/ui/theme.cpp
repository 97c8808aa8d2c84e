#include "ui/theme.hpp"

#include <algorithm>
#include <iterator>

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

std::vector<std::string_view> Theme::among(std::span<const std::string_view> pictures) const {
    std::vector<std::string_view> found;
    std::ranges::copy_if(pictures, std::back_inserter(found),
                         [this](std::string_view picture) { return has(picture); });
    return found;
}

}  // namespace snake::ui
