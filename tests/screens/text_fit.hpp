#pragma once

#include <gtest/gtest.h>

#include "screens/player.hpp"

namespace snake::test {

/// No text is cut short or leaves the window, and none runs into its neighbour.
inline void expect_text_fits(const gfx::Scene& scene) {
    std::vector<gfx::SceneItem> labels;
    for (const gfx::SceneItem& item : scene.items) {
        const auto* label = std::get_if<gfx::Label>(&item.shape);
        if (std::holds_alternative<gfx::Box>(item.shape)) {
            std::erase_if(labels, [&item](const gfx::SceneItem& under) {
                return under.bounds.overlaps(item.visible);
            });
        }
        if (label == nullptr || label->outline > 0) {
            continue;
        }
        EXPECT_FALSE(label->text.ends_with("…")) << label->text;
        EXPECT_EQ(item.visible.width, item.bounds.width) << label->text;
        const gfx::Rect ink = item.visible.intersection(item.bounds.grown(-label->size / 4));
        for (const gfx::SceneItem& other : labels) {
            EXPECT_FALSE(ink.overlaps(other.bounds))
                << label->text << " runs into " << std::get<gfx::Label>(other.shape).text;
        }
        labels.push_back({ink, ink, *label});
    }
}

inline void expect_text_fits(Player& player) {
    expect_text_fits(player.scene());
}

}  // namespace snake::test
