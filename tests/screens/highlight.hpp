#pragma once

#include <optional>

#include "screens/player.hpp"
#include "ui/menu/item_view.hpp"

namespace snake::test {

/// A menu's focus: the last box with the accent's colour and an item's corners.
inline std::optional<gfx::Rect> highlight_in(Player& player) {
    std::optional<gfx::Rect> found;
    const ui::Canvas canvas = player.canvas();
    for (const gfx::SceneItem& item : player.scene().items) {
        const auto* box = std::get_if<gfx::Box>(&item.shape);
        if (box != nullptr && box->color == canvas.theme().accent &&
            box->radius == canvas.px(ui::item_corner) &&
            std::min(item.bounds.width, item.bounds.height) >= canvas.px(18)) {
            found = item.bounds;
        }
    }
    return found;
}

}  // namespace snake::test
