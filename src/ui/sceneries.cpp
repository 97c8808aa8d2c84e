#include "ui/sceneries.hpp"

namespace snake::ui {

Theme dressed(Theme skin, Scenery scenery) {
    skin.scenery = scenery;
    return skin;
}

std::optional<std::string_view> scenery_picture(Scenery /*scenery*/, std::string_view /*name*/) {
    return std::nullopt;
}

}  // namespace snake::ui
