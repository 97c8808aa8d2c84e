#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "career/unlocks.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// What stands beside the wardrobe's snake.
struct WardrobeCaption {
    std::string title;
    std::vector<std::string> paragraphs;
    std::optional<career::Requirement> requirement;
    career::Headway headway;  ///< Towards the requirement.
    std::string footer;
    std::string_view footer_icon;

    void draw(ui::Canvas& canvas, gfx::Rect area) const;
};

}  // namespace snake::screens
