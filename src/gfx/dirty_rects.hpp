#pragma once

#include <cstdint>
#include <vector>

#include "gfx/scene.hpp"

namespace snake::gfx {

/// Equal for items that are the same picture, wherever they stand and however faint they are.
std::uint64_t hash_appearance(const SceneItem& item);

std::uint64_t hash_appearance(const BlockStyle& style);

/// Equal for scenes that paint the same pixels.
std::uint64_t hash_scene(const Scene& scene);

std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value);

/// Finds the dirty rectangles between one scene and the next, by keeping a hash of all that touches
/// each tile of the frame. Whoever builds scenes never has to say what changed.
class DirtyRectTracker {
public:
    /// Rectangles that do not overlap and that cover every difference from the last scene.
    std::vector<Rect> update(const Scene& scene);

private:
    Size size_;
    std::vector<std::uint64_t> tiles_;
};

}  // namespace snake::gfx
